import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { FORMAT_1 } from "./support/fixtures.ts";
import {
  EASY,
  EASY_DIGITS,
  EASY_ROUTE,
  EASY_SAVE,
  button,
  expectDigits,
  openGame,
  play,
  query,
  reload,
  setStorage,
  stored,
  test,
} from "./support/game.ts";

/** Three stars in 1:12, with a pair every four seconds. */
const VS = "130o4i11131111411311111114444444444444444443b308p";
const CHALLENGE = `${EASY}&vs=${VS}`;
const RESULT_ALONE = `${EASY}&vs=110gqf0n9agse`;

const card = (page: Page) => page.getByRole("region", { name: "Board cleared" });
const toBeat = (page: Page) => page.getByTestId("challenge");
const side = (page: Page, name: string) => card(page).getByRole("group", { name, exact: true });
const slider = (page: Page) => page.getByRole("slider", { name: "Both routes" });

async function sharedBy(page: Page, name: string) {
  await page.evaluate("navigator.share = async ({ text, url }) => { window.shared = text + '\\n' + url }; 0");
  await button(page, name).click();
  return String(await (await page.waitForFunction("window.shared")).jsonValue());
}

test("a friend races the link, compares the routes and sends a result back", async ({ page }) => {
  await page.clock.install();
  await openGame(page, `${CHALLENGE.toUpperCase()}).`);
  await expect.poll(() => query(page)).toBe(CHALLENGE);
  await reload(page);
  await expect(toBeat(page)).toHaveText("To beat1:12");
  await expect(toBeat(page).getByRole("img")).toHaveAccessibleName("3 stars of 3");
  await expect(toBeat(page).getByRole("progressbar")).toHaveAttribute("value", "0");
  expect(JSON.stringify(await stored(page))).not.toContain(VS);

  const room = await page.locator("#room").boundingBox();
  await play(page, "0-1");
  await page.clock.fastForward("02:00");
  await expect(toBeat(page).getByRole("progressbar")).toHaveAttribute("value", "100");
  await play(page, EASY_ROUTE.slice("0-1 ".length));
  await expect(card(page)).toContainText("Your friend wins");
  await expect(side(page, "Friend")).toContainText("1:12");
  await expect(side(page, "Friend")).toContainText("row 1, column 1 – row 1, column 2");
  await expect(page.getByTestId("stars")).toHaveAttribute("data-earned", "3");
  expect(await page.locator("#room").boundingBox()).toEqual(room);

  await expect(slider(page)).not.toHaveValue("0");
  await slider(page).press("Home");
  await slider(page).press("ArrowRight");
  await expect(slider(page)).toHaveAttribute("aria-valuetext", "You: Step 1 of 18. Friend: Step 0 of 18.");
  await page.clock.runFor(1000);
  await expect(slider(page)).toHaveValue("1");
  await button(page, "Replay both routes").click();
  await expect(slider(page)).not.toHaveValue("1");

  const answer = await sharedBy(page, "Send it back");
  expect(answer).toContain("Against your ★★★ 1:12");
  await setStorage(page, {});
  await openGame(page, answer.slice(answer.indexOf("http")));
  await expect(toBeat(page)).toHaveText(/^To beat\d:\d\d$/);
  await expect(toBeat(page)).not.toContainText("1:12");
});

test("a challenge stays with its puzzle", async ({ page }) => {
  await openGame(page, `${CHALLENGE}&lang=en`);
  await expect(page.locator("a.mode").first()).toHaveAttribute("href", CHALLENGE);
  await page.getByRole("radio", { name: "9×6" }).check();
  await expect.poll(() => query(page)).toBe("?seed=a&size=9x6&difficulty=easy&lang=en");
  await expect(toBeat(page)).toHaveCount(0);
  await page.goBack();
  await expect(toBeat(page)).toBeVisible();
  expect(query(page)).toBe(`${CHALLENGE}&lang=en`);
});

test("a cut, edited, misplaced or huge challenge gets a notice over a playable puzzle", async ({ page }) => {
  for (const vs of [VS.slice(0, -4), VS.replace("o4", "o1"), "130k12212i1qv6ctn", "1".repeat(5000)]) {
    await openGame(page, `${EASY}&vs=${vs}`);
    await expect(page.getByRole("alert")).toContainText("“vs”");
    await expect.poll(() => query(page)).toBe(EASY);
    await expect(toBeat(page)).toHaveCount(0);
  }
  await play(page, "0-1");
  await expectDigits(page, `00${EASY_DIGITS.slice(2)}`);
});

test("a solved puzzle goes straight to the comparison, which reduced motion stills", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await setStorage(page, FORMAT_1);
  await openGame(page, `${CHALLENGE}&lang=en`);
  await expect(card(page)).toContainText("You win");
  await expect(slider(page)).toHaveValue("36");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await button(page, "Play again").click();
  await expect(card(page)).toHaveCount(0);
  const before = await stored(page);
  await openGame(page, `${RESULT_ALONE}&lang=en`);
  await expect(side(page, "You")).toContainText("1:02");
  await expect(side(page, "Friend")).toContainText("1:06:40Result only");
  expect(await stored(page)).toEqual(before);
});

test("the player's own best can be raced, unless it has three stars", async ({ page }) => {
  const withUndo = FORMAT_1[EASY_SAVE]!.replace('"rewound":false', '"rewound":true');
  await setStorage(page, { ...FORMAT_1, [EASY_SAVE]: withUndo });
  await openGame(page, `${EASY}&lang=en`);
  await button(page, "Race your best").click();
  await expect.poll(() => query(page)).toBe(`${EASY}&vs=best&lang=en`);
  await reload(page);
  await expect(toBeat(page)).toHaveText("Your best1:02");
  await play(page, EASY_ROUTE);
  await expect(card(page)).toContainText("A new best");
  await expect(page.getByTestId("stars")).toHaveAttribute("data-earned", "2");
  expect(await sharedBy(page, "Share")).toMatch(/★★☆ \d:\d\d · replay/);
});
