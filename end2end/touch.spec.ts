// Every touch counts.
import { expect, type Page } from "@playwright/test";
import { SMALL_PHONE, button, cells, expectDigits, openGame, status, test } from "./support/game.ts";
import { fingers, middle } from "./support/touch.ts";

test.use({ viewport: SMALL_PHONE, hasTouch: true, isMobile: true });

const selected = (page: Page) => page.locator("[role=gridcell][aria-selected=true]");
const cell = (page: Page, index: number) => middle(cells(page).nth(index));

test("a tap straight after a quick drag counts, on a digit and on a button", async ({ page }) => {
  await openGame(page, "?board=1000000095537");
  const [one, nine, five, undo] = [
    await cell(page, 0),
    await cell(page, 8),
    await cell(page, 9),
    await middle(button(page, "Undo")),
  ];
  const hand = await fingers(page);
  const dragThenTap = async (target: typeof one) => {
    await hand.press(one);
    await hand.slide(nine);
    await hand.lift();
    await hand.tap(target);
  };
  await dragThenTap(undo);
  await expect(status(page)).toContainText("Step undone");
  await dragThenTap(five);
  await expect(selected(page)).toHaveText("5");
  await expectDigits(page, "0000000005537");
});

test("a touch that slides within its cell is one tap, and one beside the board drops it", async ({ page }) => {
  await openGame(page, "?board=370000000120");
  const [three, gap, hand] = [await cell(page, 0), await cell(page, 4), await fingers(page)];
  for (const [slide, miss] of [
    [0, gap],
    [17, { x: 200, y: 120 }],
    [30, gap],
  ] as const) {
    await hand.press({ x: three.x - 15, y: three.y });
    await hand.slide({ x: three.x - 15 + slide, y: three.y });
    await hand.lift();
    await expect(status(page)).toContainText("3 selected. 3s and 7s on the board: 2.");
    await hand.tap(miss);
    await expect(selected(page)).toHaveCount(0);
  }
});

test("two thumbs that overlap are two taps, whichever lifts first", async ({ page }) => {
  await openGame(page, "?board=100000009300000007550");
  const hand = await fingers(page);
  for (const [left, right, lifts] of [
    [0, 8, [0, 1]],
    [9, 17, [1, 0]],
  ] as const) {
    await hand.press(await cell(page, left), 0);
    await hand.press(await cell(page, right), 1);
    for (const finger of lifts) await hand.lift(finger);
  }
  await expectDigits(page, `${"0".repeat(18)}550`);
});

test("a line follows the finger down a column, and lifting it clears the pair", async ({ page }) => {
  await openGame(page, "?board=3120000007");
  const hand = await fingers(page);
  await hand.press(await cell(page, 0));
  await hand.slide(await cell(page, 9));
  await expect(page.locator(".drag-line")).toHaveCount(1);
  await hand.lift();
  await expectDigits(page, "0120000000");
  await expect(page.locator(".drag-line")).toHaveCount(0);
});

test("on a long board, a drag down a column scrolls and one along a row pairs", async ({ page }) => {
  const rows = "123456789".repeat(30);
  await openGame(page, `?board=550000000${rows}`);
  const hand = await fingers(page);
  for (const [from, to] of [
    [0, 1],
    [54, 45],
  ] as const) {
    await hand.press(await cell(page, from));
    await hand.slide(await cell(page, to));
    await hand.lift();
    await expectDigits(page, `000000000${rows}`);
  }
  await expect.poll(() => page.locator("#room").evaluate((room) => room.scrollTop)).toBeGreaterThan(0);
});
