import { expect, type Page } from "@playwright/test";
import { routeOf } from "../scripts/lib/oracle.js";
import {
  EASY,
  EASY_DIGITS,
  board,
  button,
  cells,
  cursor,
  digits,
  expectDigits,
  hinted,
  openGame,
  play,
  press,
  reload,
  query,
  status,
  test,
  clock,
} from "./support/game.ts";

const AFTER_A_PAIR = `00${EASY_DIGITS.slice(2)}`;
const [CONTROL, SHIFT] = [2, 8];

/** Presses the key that lies at `code` on a keyboard where it types `key`. */
async function pressOnLayout(page: Page, key: string, code: string, modifiers = 0) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"] as const) {
    await devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  }
}

test("shortcuts go by their place on a Cyrillic layout, and by their letter on a Latin one", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  await pressOnLayout(page, "я", "KeyZ", CONTROL);
  await expectDigits(page, EASY_DIGITS);
  await pressOnLayout(page, "Я", "KeyZ", CONTROL | SHIFT);
  await expectDigits(page, AFTER_A_PAIR);
  // A German keyboard has Y and Z the other way round.
  await pressOnLayout(page, "z", "KeyY", CONTROL);
  await expectDigits(page, EASY_DIGITS);
  await pressOnLayout(page, "р", "KeyH");
  await expect(hinted(page)).toHaveCount(2);
});

test("single keys work while a button has the focus, until they are switched off", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1 2-3");
  await button(page, "Undo").click();
  await press(page, "u");
  await expectDigits(page, EASY_DIGITS);
  await press(page, "?");
  await button(page, "Close").click();
  await button(page, "Redo").click();
  await press(page, "a");
  await expect(status(page)).toContainText("There is still a pair");

  await button(page, "Settings").click();
  await page.getByLabel("Single-key shortcuts").uncheck();
  await button(page, "Close").click();
  await press(page, "u", "?", "p");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await digits(page)).toBe(AFTER_A_PAIR);
  await press(page, "Control+z");
  await expectDigits(page, EASY_DIGITS);
});

test("after a click on the chosen size the arrows move the cursor, and after Tab the choice", async ({ page }) => {
  await openGame(page, EASY);
  await page.getByRole("radio", { name: "9×4" }).click();
  await press(page, "ArrowRight");
  await expect.poll(() => cursor(page)).toBe(1);
  expect(query(page)).toBe(EASY);
  await page.getByRole("radio", { name: "9×4" }).focus();
  await press(page, "ArrowRight");
  await expect(cells(page)).toHaveCount(54);
  await expect(page.getByRole("radio", { name: "9×6" })).toBeFocused();
});

test("a pause hides the digits and stops the clock", async ({ page }) => {
  await page.clock.install();
  await openGame(page, EASY);
  await play(page, "0");
  await button(page, "Pause the clock").click();
  await expect(board(page)).toBeHidden();
  await page.clock.fastForward("10:00");
  await button(page, "Resume").click();
  await page.clock.fastForward("02:00");
  await expect(clock(page)).toHaveText(/^2:/);
  await press(page, "p");
  await expect(board(page)).toBeHidden();
  await press(page, "Escape");
  await expect(cells(page).first()).toHaveAttribute("aria-selected", "true");
  await expect(board(page)).toBeVisible();
});

test("a pause outlasts a reload, and P resumes", async ({ page }) => {
  await openGame(page, EASY);
  await press(page, "p");
  await expect(board(page)).toBeHidden();
  await reload(page);
  await expect(button(page, "Resume")).toBeVisible();
  await press(page, "p");
  await expect(board(page)).toBeVisible();
});

test("a dimmed action says why, and a Restart is taken back in one press, even after a reload", async ({ page }) => {
  await openGame(page, EASY);
  await button(page, "Add numbers").click({ force: true });
  await expect(status(page)).toContainText("There is still a pair");
  await button(page, "Redo").click({ force: true });
  await expect(status(page)).toContainText("to redo");
  await play(page, "0-1");
  await button(page, "Restart").click();
  await reload(page);
  await button(page, "Undo restart").click();
  await expectDigits(page, AFTER_A_PAIR);
  await expect(button(page, "Still in reach: 3 stars of 3")).toBeVisible();
});

test("after a question, the focus is on the cursor, and not on the cell that the cursor has left", async ({ page }) => {
  await openGame(page, "?mode=stages&seed=a");
  const pair = (await routeOf("?mode=stages&seed=a")).split(" ")[0]!;
  await play(page, pair);
  await cells(page).last().focus();
  await press(page, "Control+z");
  await button(page, "Go on anyway").press("Enter");
  await expect.poll(() => cursor(page)).toBe(Number(pair.split("-")[0]));
});

for (const way of ["Close", "Back"]) {
  test(`a study begins at its first digit, when its chapter's page is left by ${way}`, async ({ page }) => {
    await openGame(page, EASY);
    await cells(page).nth(1).focus();
    // As a browser that gives no focus to a button that is tapped.
    await button(page, "Home").dispatchEvent("click");
    await page.locator("a.way[href*='study=1']").dispatchEvent("click");
    await page.locator("dialog[open][data-dialog=chapter]").waitFor();
    await (way === "Close" ? button(page, "Close").click() : page.goBack());
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect.poll(() => cursor(page)).toBe(0);
  });
}
