import { expect, test } from "@playwright/test";
import { EASY, button, digits, expectDigits, openGame, play, press } from "./support/game.ts";

for (const [part, pattern] of [
  ["wasm", "**/number-match-*.wasm"],
  ["script", "**/number-match-*.js"],
] as const) {
  test(`when the ${part} cannot load the page says so, and Reload resumes the game`, async ({ page }) => {
    await openGame(page, EASY);
    await play(page, "0-1");
    const position = await digits(page);
    await page.route(pattern, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText(/^The game could not be loaded.*try again.$/, {
      useInnerText: true,
    });
    await page.unroute(pattern);
    await button(page, "Reload").click();
    await expectDigits(page, position);
  });
}

test("a stranger's error during the load does not keep the player from the game", async ({ page }) => {
  await page.route("**/number-match-*.wasm", async (route) => {
    await page.evaluate("setTimeout(() => { throw new Error() })");
    await expect(button(page, "Reload")).toBeVisible();
    await route.continue();
  });
  await openGame(page, "?board=1955");
  await expect(button(page, "Reload")).toBeHidden();
  await press(page, "Space", "ArrowRight", "Space");
  await expectDigits(page, "0055");
});

test("a panic shows a message with a Reload button, and the save is intact", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  const position = await digits(page);
  // The page cannot go on without its address.
  await page.evaluate("history.pushState = () => { throw new Error() }; 0");
  const panic = page.waitForEvent("console", (message) => message.text().includes("panicked"));
  await button(page, "New game").click();
  await panic;
  await expect(page.getByRole("alert")).toHaveText(/^Something went wrong/, { useInnerText: true });
  await button(page, "Reload").click();
  await expectDigits(page, position);
});

test("a flood of new games stays under Safari's limit on history changes", async ({ page }) => {
  await page.clock.install();
  await openGame(page, EASY);
  await page.clock.pauseAt(Date.now() + 600_000);
  const pushes = await page.evaluateHandle(() => {
    const counter = { count: 0 };
    const push = history.pushState.bind(history);
    history.pushState = (...details) => {
      counter.count++;
      push(...details);
    };
    return counter;
  });
  const newGame = (await button(page, "New game").elementHandle())!;
  for (let press = 0; press < 120; press++) await newGame.dispatchEvent("click");
  const during = await pushes.evaluate(({ count }) => count);
  expect(during).toBeLessThan(100);

  // The last press is put off, and not lost.
  await page.clock.runFor(2000);
  await expect.poll(() => pushes.evaluate(({ count }) => count)).toBe(during + 1);
});
