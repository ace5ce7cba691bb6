import { expect } from "@playwright/test";
import { startOracle } from "../scripts/lib/oracle.js";
import {
  EASY,
  EASY_DIGITS,
  board,
  button,
  digits,
  expectDigits,
  openGame,
  play,
  query,
  stored,
  test,
} from "./support/game.ts";

const PLAYED = `00${EASY_DIGITS.slice(2)}`;

test("a link that conflicts with the saved game opens its own puzzle, unmixed, and loses nothing", async ({ page }) => {
  const oracle = startOracle();
  await openGame(page, EASY);
  await play(page, "0-1");
  for (const link of [EASY.replace("=a", "=b"), EASY.replace("9x4", "9x6"), EASY.replace("easy", "hard")]) {
    await openGame(page, link);
    await expectDigits(page, (await oracle.tell(`open ${link}`)).screen.digits);
    await expect(button(page, "Undo")).toBeDisabled();
    await page.goBack();
    await expectDigits(page, PLAYED);
  }
  oracle.stop();
});

test("a link without a seed resumes the last game only if that agrees with it", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  for (const link of ["./", "?size=9x4"]) {
    await openGame(page, link);
    await expect.poll(() => query(page)).toBe(EASY);
    await expectDigits(page, PLAYED);
  }
  await openGame(page, "?difficulty=expert");
  await expect(page).toHaveURL(/\?seed=\w{6}&size=9x4&difficulty=expert&v=2$/);
});

test("a mangled link opens the same puzzle and is tidied in place", async ({ page }) => {
  await openGame(page, "?mode=ten");
  for (const link of ["?SEED=A", "?utm_source=x&difficulty=%20Easy&size=9×4&seed=a).", "?seed=a&amp;size=4,"]) {
    await openGame(page, link);
    await expect.poll(() => query(page)).toBe(EASY);
    await expectDigits(page, EASY_DIGITS);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.goBack();
    await expectDigits(page, "191928");
  }
});

test("a seed outside ASCII is lower-cased and normalised", async ({ page }) => {
  await openGame(page, "?seed=mañana-sí");
  const expected = { digits: await digits(page), url: page.url() };
  await openGame(page, "?seed=MAN\u0303ANA SÍ");
  await expect(page).toHaveURL(expected.url);
  await expectDigits(page, expected.digits);
});

test("a value that is not understood is named over a playable game, and harms no save", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  for (const [link, notice] of [
    ["?seed=<img src=x>", /“seed”.*64/],
    ["?seed=%E0%A4%A&x=%", /“seed”/],
    ["?seed=b&size=9x5", /“size”.*9x10/],
    ["?difficulty=brutal", /“difficulty”.*expert/],
    ["?mode=eleven", /“mode”.*classic/],
    ["?daily=2026-02-30", /“daily”.*YYYY-MM-DD/],
    ["?daily=2999-01-01", /“daily”.*tomorrow/],
    [`?board=${"1".repeat(1081)}`, /“board”.*1,080/],
    ["?lang=tlh", /“lang”.*es, fr/],
  ] as const) {
    await openGame(page, link);
    await expect(page.getByRole("alert")).toHaveText(notice);
    await expect(board(page)).toHaveAttribute("data-state", "playing");
  }
  await button(page, "Dismiss").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(Object.keys(await stored(page)).filter((key) => key.includes(":game:"))).toHaveLength(1);
  await openGame(page, EASY);
  await expectDigits(page, PLAYED);
});

test("Back only closes a dialog, also one that a link opened, and Close leaves no entry behind", async ({ page }) => {
  await openGame(page, "?mode=ten");
  await openGame(page, "?SEED=a#Help");
  await expect(page.getByRole("dialog", { name: "Help" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectDigits(page, EASY_DIGITS);

  await button(page, "New game").click();
  await button(page, "Home").click();
  await page.getByRole("dialog").getByRole("button", { name: "Settings" }).click();
  await expect(page).toHaveURL(/v=2#settings$/);
  await button(page, "Close").click();
  await expect.poll(() => page.evaluate("navigation.canGoForward")).toBe(true);
  await page.goBack();
  await expectDigits(page, EASY_DIGITS);
});

test("Back does not bring back the language of an earlier address", async ({ page }) => {
  await openGame(page, `${EASY}&lang=de`);
  await page.locator("[data-key=NewGame]").click();
  await page.locator("[data-key=Settings]").click();
  await page.getByRole("combobox").selectOption("en");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goBack();
  await expect.poll(() => query(page)).toBe(EASY);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("New game on an own board keeps its rules", async ({ page }) => {
  for (const [mode, next] of [
    ["stages", /\?mode=stages&seed=\w+$/],
    ["classic", /\?mode=classic$/],
  ] as const) {
    await openGame(page, `?board=19&mode=${mode}`);
    await play(page, "0-1");
    await button(page, "New game").click();
    await expect(page).toHaveURL(next);
  }
});
