import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { FORMAT_1_BACKUP } from "./support/fixtures.ts";
import {
  EASY,
  EASY_DIGITS,
  button,
  digits,
  expectDigits,
  importFile,
  openGame,
  play,
  stored,
  test,
} from "./support/game.ts";

test.beforeEach(async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  await button(page, "Settings").click();
});

test("a backup brings back what was erased, and a second import changes nothing", async ({ page }) => {
  const played = await digits(page);
  await page.getByLabel("Tint digits by family").check();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export backup").click()]);
  expect(download.suggestedFilename()).toMatch(/^number-match-\d{4}-\d\d-\d\d\.json$/);
  const backup = readFileSync(await download.path(), "utf8");

  const before = await stored(page);
  await button(page, "Erase my data").click();
  await button(page, "Cancel").click();
  expect(await stored(page)).toEqual(before);
  await button(page, "Erase my data").click();
  await expect(button(page, "Cancel")).toBeFocused();
  await button(page, "Erase everything").click();
  await expectDigits(page, EASY_DIGITS);
  expect(await stored(page)).toEqual({});

  await button(page, "Settings").click();
  await importFile(page, backup, "games: 1. New or updated results: 1.");
  await expectDigits(page, played);
  await expect(page.getByLabel("Tint digits by family")).toBeChecked();
  const imported = await stored(page);
  const savedAgain = `\ufeff${JSON.stringify(JSON.parse(backup), null, 2).replaceAll("\n", "\r\n")}`;
  await importFile(page, savedAgain, "Nothing changed.");
  expect(await stored(page)).toEqual(imported);
});

test("a bad file is refused with its cause and changes nothing", async ({ page }) => {
  const before = await stored(page);
  await importFile(page, FORMAT_1_BACKUP.slice(0, -50), "cut off");
  await importFile(page, '{"name": "something else"}', "not a Number Match backup");
  await importFile(page, FORMAT_1_BACKUP.replace('"version":1', '"version":2'), "newer version");
  await importFile(page, FORMAT_1_BACKUP.replaceAll("mañana", "<img src=x>"), "damaged");
  await importFile(page, FORMAT_1_BACKUP.padEnd(10 * 2 ** 20 + 1), "over 10 MB");
  expect(await stored(page)).toEqual(before);
});
