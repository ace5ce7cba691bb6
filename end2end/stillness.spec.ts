// Nothing moves under the finger, and what must be seen is brought into view.
import { expect, type Page } from "@playwright/test";
import { board, button, cells, hinted, openGame, play, reload, test } from "./support/game.ts";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

const EMPTY = "0".repeat(9);
/** By Classic's rules, no two of these digits pair. */
const filler = (rows: number) => "12".repeat(9 * rows).slice(0, 9 * rows);

const rows = (page: Page) => page.locator("[role=row]");
const creases = (page: Page) =>
  rows(page).evaluateAll((all) =>
    all.flatMap((row, index) => (row.getBoundingClientRect().height < 10 ? [index] : [])),
  );
const scrollTop = (page: Page) => page.locator("#room").evaluate((room) => room.scrollTop);
const scrollTo = (page: Page, top: number) => page.locator("#room").evaluate((room, top) => room.scrollTo(0, top), top);
const settle = (page: Page) =>
  page.evaluate(() => Promise.allSettled(document.getAnimations().map((it) => it.finished)));

/** A tap that does not scroll the cell into view first, as Playwright's own would. */
async function touch(page: Page, index: number) {
  const { x, y, width } = (await cells(page).nth(index).boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + 8);
}

test("a tap on the lowest row in view does not scroll", async ({ page }) => {
  await openGame(page, `?mode=classic&board=${filler(30)}`);
  const room = (await page.locator("#room").boundingBox())!;
  const lowest = await rows(page).evaluateAll(
    (all, bottom) => all.findLastIndex((row) => row.getBoundingClientRect().top < bottom - 16),
    room.y + room.height,
  );
  await touch(page, 9 * lowest);
  await expect(cells(page).nth(9 * lowest)).toBeFocused();
  await settle(page);
  expect(await scrollTop(page)).toBe(0);
});

test("empty rows fold at an Add or a load, and never at a tap", async ({ page }) => {
  await openGame(page, `?mode=classic&board=550000000${filler(8)}${EMPTY}${EMPTY}${filler(8)}`);
  expect(await creases(page)).toEqual([9, 10]);
  const box = await cells(page).nth(20).boundingBox();
  await play(page, "0-1");
  await settle(page);
  expect(await cells(page).nth(20).boundingBox()).toEqual(box);

  await play(page, "add");
  await expect.poll(() => creases(page)).toEqual([0, 9, 10]);
  await expect(cells(page).nth(171)).toBeInViewport({ ratio: 1 });
  await reload(page);
  expect(await creases(page)).toEqual([0, 9, 10]);
  await button(page, "Restart").click();
  await expect.poll(() => creases(page)).toEqual([9, 10]);
});

test("an Add does not zoom a board on a phone's side, and cues show where digits lie", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await openGame(page, `?mode=classic&board=${filler(10)}`);
  const width = async () => (await cells(page).first().boundingBox())!.width;
  const [above, below, before] = [page.locator(".cue.above"), page.locator(".cue.below"), await width()];
  await expect(below).toBeHidden();
  await play(page, "add");
  await expect(above).toBeVisible();
  expect(await width()).toBe(before);
  await scrollTo(page, 0);
  await expect(above).toBeHidden();
  await expect(below).toBeVisible();
});

test("a selected digit shows where its diagonal comes out beyond a crease", async ({ page }) => {
  await openGame(page, `?board=300000000${EMPTY}${EMPTY}${filler(20)}`);
  await touch(page, 0);
  expect(await page.locator(".exit").boundingBox()).toEqual(await cells(page).nth(30).boundingBox());
});

test("both ends of a hint are brought into view", async ({ page }) => {
  const column = `${filler(20)}300000000${"012121212021212121".repeat(3)}700000000`;
  await openGame(page, `?mode=classic&board=${column}`);
  await button(page, "Hint").click();
  await expect(hinted(page)).toHaveCount(2, { timeout: 30_000 });
  for (const end of await hinted(page).all()) await expect(end).toBeInViewport({ ratio: 1 });
});

test("the game comes back scrolled as it was left", async ({ page }) => {
  await openGame(page, `?mode=classic&board=${filler(30)}`);
  await scrollTo(page, 300);
  await expect(page.locator(".cue.above")).toBeVisible();
  await button(page, "Home").press("Enter");
  await button(page, "Tutorial").press("Enter");
  await expect(cells(page)).toHaveCount(4);
  await button(page, "Skip tutorial").press("Enter");
  await expect(cells(page)).toHaveCount(270);
  await expect.poll(() => scrollTop(page)).toBe(300);
});

test("a long board reopens where the last pair was cleared", async ({ page }) => {
  await openGame(page, `?mode=classic&board=${filler(24)}553434343${filler(6)}`);
  await play(page, "216-217");
  await reload(page);
  await expect(cells(page).nth(218)).toBeInViewport({ ratio: 1 });
  await expect(cells(page).first()).not.toBeInViewport();
});

test.describe("in Stages", () => {
  test("only the rows below one that goes move, even at the end of a long board", async ({ page }) => {
    await openGame(page, `?mode=stages&board=${filler(20)}550000000${filler(1)}`);
    await scrollTo(page, 10_000);
    const boxOf = (index: number) => cells(page).nth(index).boundingBox();
    const [above, going] = [await boxOf(171), await boxOf(180)];
    await play(page, "180-181");
    await expect(rows(page)).toHaveCount(21);
    await settle(page);
    expect([await boxOf(171), await boxOf(180)]).toEqual([above, going]);
  });

  test("a tap in mid-slide picks the digit under the finger", async ({ page }) => {
    await openGame(page, "?mode=stages&board=550000000123456789987654321");
    const { x, y, width } = (await cells(page).nth(16).boundingBox())!;
    // Holds the slide at its start.
    await board(page).evaluate((grid) =>
      new MutationObserver(() => document.getAnimations().forEach((it) => it.pause())).observe(grid, {
        childList: true,
      }),
    );
    await play(page, "0-1");
    await expect(page.locator(".points")).toHaveAttribute("data-text", "+11");
    await page.touchscreen.tap(x + width / 2, y + width / 2);
    await expect(page.locator("[aria-selected=true]")).toHaveText("8");
    await expect(cells(page).nth(7)).toBeFocused();
  });
});
