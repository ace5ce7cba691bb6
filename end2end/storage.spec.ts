import { expect } from "@playwright/test";
import {
  EASY,
  EASY_DIGITS,
  EASY_ROUTE,
  EASY_SAVE,
  board,
  button,
  cells,
  digits,
  expectDigits,
  fillStorage,
  freeStorage,
  openGame,
  play,
  reload,
  setStorage,
  showTab,
  status,
  stored,
  test,
} from "./support/game.ts";
import { FORMAT_1 } from "./support/fixtures.ts";

const cleared = (count: number) => EASY_DIGITS.slice(count).padStart(36, "0");

test("one pair, a reload, exactly two cleared cells, and Undo and Redo across reloads", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  await reload(page);
  await expectDigits(page, cleared(2));
  await button(page, "Undo").click();
  await expectDigits(page, EASY_DIGITS);
  await reload(page);
  await button(page, "Redo").click();
  await expectDigits(page, cleared(2));
});

test("a save without sizeRows resumes, and the next save writes it", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  const { sizeRows, ...rest } = JSON.parse((await stored(page))[EASY_SAVE]!);
  await setStorage(page, { [EASY_SAVE]: JSON.stringify(rest) });
  await openGame(page, "./");
  await expectDigits(page, cleared(2));
  await play(page, "2-3");
  expect([sizeRows, JSON.parse((await stored(page))[EASY_SAVE]!).sizeRows]).toEqual([4, 4]);
});

test("storage of format 1 opens on its last game, with its settings", async ({ page }) => {
  await setStorage(page, FORMAT_1);
  await openGame(page, "./");
  await expect(cells(page).filter({ hasText: /\d/ })).toHaveCount(48);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

for (const [fault, spoil] of [
  ["truncated", (value: string) => value.slice(0, value.length / 2)],
  ["emptied", () => ""],
  ["of the wrong type", () => "null"],
  ["from a newer version", (value: string) => value.replace(/^1,/, "2,").replace('"version":1', '"version":2')],
] as const) {
  test(`with any kind of entry ${fault}, the game plays and nothing else is lost`, async ({ page }) => {
    const isNewer = fault.includes("newer");
    for (const name of ["last", "settings", "best-score", "r:p78ezm4408", EASY_SAVE.slice(13)]) {
      const key = `number-match:${name}`;
      const entries = { ...FORMAT_1, [key]: spoil(FORMAT_1[key]!) };
      await setStorage(page, entries);
      await openGame(page, `${EASY}&lang=en`);
      if (key === EASY_SAVE) await expect(page.getByRole("alert")).toContainText(isNewer ? "newer version" : "damaged");
      await button(page, "Statistics").click();
      await showTab(page, "Games");
      await expect(page.getByRole("heading", { name: "Recent games" })).toBeVisible();
      await button(page, "Close").click();
      await button(page, "Restart").click();
      await play(page, "0-1");
      await expectDigits(page, cleared(2));

      const mayChange = (other: string) => (other === key ? !isNewer : other === EASY_SAVE || other.endsWith(":last"));
      expect(await stored(page)).toMatchObject(
        Object.fromEntries(Object.entries(entries).filter(([it]) => !mayChange(it))),
      );
    }
  });
}

test("with storage blocked, a game is won and the page says once that it cannot save", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await openGame(page, EASY);
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await button(page, "Dismiss").click();
  await play(page, EASY_ROUTE);
  await expect(board(page)).toHaveAttribute("data-state", "won");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("storage that fills in mid-game stops no move, and saving resumes once there is room", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  await fillStorage(page);
  await play(page, "2-3 5-6");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await freeStorage(page);
  await play(page, "4-7");
  await reload(page);
  await expectDigits(page, cleared(8));
});

test("two tabs on one puzzle follow each other to a single win", async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, "?mode=ten");
  await openGame(other, "?mode=ten");
  for (const [player, watcher, step] of [
    [other, page, "0-3"],
    [page, other, "1-2"],
    [other, page, "4-5"],
  ] as const) {
    await play(player, step);
    await expectDigits(watcher, await digits(player));
  }
  await expect(status(page)).toContainText("Updated from another tab. Board cleared.");
  expect(Object.keys(await stored(page)).filter((key) => key.includes(":r:"))).toHaveLength(1);
});

test("two tabs racing on different puzzles keep both games", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([openGame(page, EASY), openGame(other, "?mode=classic")]);
  await Promise.all([play(page, "0-1 2-3 5-6 4-7"), play(other, "0-9 8-17 10-11 7-12")]);
  await Promise.all([openGame(other, EASY), openGame(page, "?mode=classic")]);
  await expectDigits(other, cleared(8));
  await expectDigits(page, "023456700000013140516171819");
});
