// Nothing is lost: two devices, full storage, other tabs and typed boards.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { routeOf } from "../scripts/lib/oracle.js";
import { manyResults } from "../scripts/lib/results.js";
import { FORMAT_1_BACKUP } from "./support/fixtures.ts";
import {
  EASY,
  EASY_DIGITS,
  board,
  button,
  digits,
  expectDigits,
  fillStorage,
  freeStorage,
  importFile,
  openGame,
  play,
  query,
  reload,
  showTab,
  stored,
  test,
} from "./support/game.ts";

const CLASSIC = "?mode=classic";
const field = (page: Page) => page.getByLabel("Digits");

async function exportBackup(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export backup").click()]);
  return readFileSync(await download.path(), "utf8");
}

test("two devices end on the further line, whichever imports, and are told so", async ({ page, browser }) => {
  const other = await (await browser.newContext()).newPage();
  await Promise.all([openGame(page, CLASSIC), openGame(other, CLASSIC)]);
  await play(other, (await routeOf(CLASSIC)).split(" ").slice(0, 4).join(" "));
  await play(page, "25-26 0-9");
  const further = await digits(other);
  for (const device of [page, other]) await button(device, "Settings").click();
  const [ours, theirs] = [await exportBackup(page), await exportBackup(other)];

  await importFile(page, theirs, "the other is kept under “Other lines”");
  await importFile(other, ours, "New or updated games: 0.");
  for (const device of [page, other]) await expectDigits(device, further);
  await other.context().close();
});

test("an import merges settings one by one, and confirms in the language that it brings", async ({ page }) => {
  await openGame(page, EASY);
  await button(page, "Settings").click();
  await page.getByLabel("Show the clock").uncheck();
  await importFile(page, FORMAT_1_BACKUP, "importiert");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(JSON.parse((await stored(page))["number-match:settings"]!).showClock).toBe(false);
});

test("a refusal names the damaged entry", async ({ page }) => {
  const backup = JSON.parse(FORMAT_1_BACKUP);
  backup.games[2].steps = "0-0";
  await openGame(page, EASY);
  await button(page, "Settings").click();
  await importFile(page, JSON.stringify(backup), "The fault is in game 3.");
});

test.describe("with storage full", () => {
  test("an import says what did not fit", async ({ page }) => {
    const results = Object.entries(manyResults(500)).map(([key, line]) => `${key.split(":").at(-1)} ${line}`);
    const backup = { ...JSON.parse(FORMAT_1_BACKUP), settings: { version: 1 }, games: [], results };
    await openGame(page, EASY);
    await fillStorage(page);
    await button(page, "Settings").click();
    await importFile(page, JSON.stringify(backup), "Results that did not fit: 500.");
  });

  test("the warning comes and goes with it, and Update does not promise what it cannot keep", async ({ page }) => {
    await openGame(page, EASY);
    for (const [lost, saved] of [
      ["0-1", "2-3"],
      ["5-6", "4-7"],
    ] as const) {
      await fillStorage(page);
      await play(page, lost);
      await expect(page.getByRole("alert")).toContainText("cannot save");
      await freeStorage(page);
      await play(page, saved);
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    await fillStorage(page);
    await play(page, "9-10");
    await button(page, "Dismiss").click();
    await page.evaluate('dispatchEvent(new Event("number-match:update-ready"))');
    await expect(page.getByRole("alert")).toContainText("Updating now would lose");
  });

  test("a win is stored when the page is left, if there is room by then", async ({ page }) => {
    await openGame(page, "?board=19");
    await fillStorage(page);
    await play(page, "0-1");
    await freeStorage(page);
    await reload(page);
    await expect(board(page)).toHaveAttribute("data-state", "won");
  });
});

test("Erase reaches every tab", async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, EASY);
  await play(page, "0-1");
  await openGame(other, CLASSIC);
  for (const name of ["Settings", "Erase my data", "Erase everything"]) await button(other, name).press("Enter");
  await expectDigits(page, EASY_DIGITS);
});

test("a translation that never answers leaves English, and takes over when it comes", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/locales/*", (route) => released.then(() => route.continue()));
  await page.goto(`${EASY}&lang=de`, { waitUntil: "commit" });
  const hint = (await button(page, "Hint").elementHandle())!;
  release();
  // The very same element, since nothing is rebuilt.
  await expect.poll(() => hint.evaluate((it) => it.isConnected && it.textContent)).toBe("Tipp");
});

test("every unfinished game is listed with its progress, own boards too", async ({ page }) => {
  for (const link of [EASY, "?board=195528", "?board=195528&mode=stages"]) {
    await openGame(page, link);
    await play(page, "0-1");
  }
  await button(page, "Restart").click();
  await button(page, "Statistics").click();
  await showTab(page, "Games");
  await expect(page.locator(".kept li")).toHaveText([/0 moves · 6 digits left/, /1 move · 4 digits/, /1 move · 34/]);
  await expect(page.locator(".kept svg")).toHaveCount(3);
  await page.getByRole("link", { name: "Resume: Own board" }).last().click();
  await expectDigits(page, "005528");
});

test.describe("the editor of own boards", () => {
  test.beforeEach(async ({ page }) => {
    await openGame(page, "?board=55");
    await button(page, "Own board").click();
  });

  test("keeps typed digits and rules through a reload and other own boards", async ({ page }) => {
    await field(page).fill("1234");
    await page.getByRole("radio", { name: "Classic" }).check();
    await openGame(page, "?board=28");
    await button(page, "Own board").click();
    await expect(field(page)).toHaveValue("1234");
    await expect(page.getByRole("radio", { name: "Classic" })).toBeChecked();
  });

  test("takes the rules from a pasted link, and names a line that it skips", async ({ page, baseURL }) => {
    await field(page).fill("My board\n123456789");
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("line 1");
    await field(page).fill(`${baseURL}?board=1928&mode=classic`);
    await button(page, "Play").click();
    await expect.poll(() => query(page)).toBe("?board=1928&mode=classic");
  });

  test("plays a board that was won before afresh", async ({ page }) => {
    await button(page, "Play").click();
    await play(page, "0-1");
    await button(page, "Own board").click();
    await button(page, "Play").click();
    await expectDigits(page, "55");
  });
});
