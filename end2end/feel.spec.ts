// Dragging, the finale, vibration, sound, and the marks that help the eye.
import { expect, type Page } from "@playwright/test";
import {
  EASY,
  EASY_DIGITS,
  board,
  button,
  cells,
  expectDigits,
  hinted,
  openGame,
  play,
  press,
  reload,
  setStorage,
  status,
  test,
} from "./support/game.ts";

const card = (page: Page) => page.getByRole("heading", { name: "Board cleared" });

async function centre(page: Page, index: number) {
  const { x, y, width, height } = (await cells(page).nth(index).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves a real finger from one cell to another, and returns the way to lift it. */
async function dragFinger(page: Page, first: number, second: number) {
  const devtools = await page.context().newCDPSession(page);
  const [from, to] = [await centre(page, first), await centre(page, second)];
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const part of [0.2, 0.4, 0.6, 0.8, 1]) {
    const point = { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  return () => devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const useSettings = (page: Page, settings: object) =>
  setStorage(page, { "number-match:settings": JSON.stringify({ version: 1, ...settings }) });

test("the mouse drags a pair together, whatever was selected", async ({ page }) => {
  await openGame(page, "?board=19155");
  await play(page, "2");
  await cells(page).nth(1).dragTo(cells(page).nth(0));
  await expectDigits(page, "00155");
  await cells(page).nth(2).dragTo(cells(page).nth(3));
  await expect(status(page)).toContainText("1 and 5 don’t pair");
  await expect(page.locator("[aria-selected=true]")).toHaveText("5");
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a line follows the finger down a column, and lifting it clears the pair", async ({ page }) => {
    await openGame(page, "?board=3120000007");
    const lift = await dragFinger(page, 0, 9);
    await expect(page.locator(".drag-line")).toHaveCount(1);
    await lift();
    await expectDigits(page, "0120000000");
    await expect(page.locator(".drag-line")).toHaveCount(0);
  });

  test("on a long board, a drag down a column scrolls and one along a row pairs", async ({ page }) => {
    const rows = "123456789".repeat(30);
    await openGame(page, `?board=550000000${rows}`);
    let lift = await dragFinger(page, 0, 1);
    await lift();
    await expectDigits(page, `000000000${rows}`);
    lift = await dragFinger(page, 54, 45);
    await lift();
    await expect.poll(() => page.locator("#room").evaluate((room) => room.scrollTop)).toBeGreaterThan(0);
    await expectDigits(page, `000000000${rows}`);
  });

  test("a win replays its route, and the tap that skips it presses nothing", async ({ page }) => {
    await page.clock.install({ time: 0 });
    await openGame(page, "?board=1955");
    await page.clock.pauseAt(600_000);
    for (const index of [0, 1, 2, 3]) await cells(page).nth(index).tap();
    await expect(board(page)).toHaveAttribute("data-state", "won");
    await expect(page.locator(".route-replay path")).toHaveCount(2);
    await expect(card(page)).toBeHidden();
    await page.locator(".finale").tap();
    await expect(card(page)).toBeFocused();
    await expect(board(page)).toHaveAttribute("data-state", "won");
  });
});

test("the card follows the replay by itself, and a reload or reduced motion skips the replay", async ({ page }) => {
  await openGame(page, "?board=55");
  await press(page, "Enter", "ArrowRight", "Enter");
  await expect(card(page)).toBeFocused();
  await reload(page);
  expect(await page.locator(".finale").count()).toBe(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Play again").click();
  await play(page, "0-1");
  expect(await page.locator(".finale").count()).toBe(0);
  await expect(card(page)).toBeFocused();
});

test("matches vibrate, and their notes rise, as the settings say", async ({ page }) => {
  const felt: (number | "buzz")[] = [];
  await page.exposeFunction("feel", (what: number | "buzz") => felt.push(what));
  await page.addInitScript(`
    navigator.vibrate = () => feel("buzz") && true;
    OscillatorNode.prototype.start = function () { feel(Math.round(this.frequency.value)); };
    OscillatorNode.prototype.stop = () => {};
    performance.now = () => 0;
  `);
  const feelOf = async (link: string, route: string) => {
    await openGame(page, link);
    await play(page, route);
    await page.evaluate("feel(0)");
    return felt.splice(0).slice(0, -1);
  };
  expect(await feelOf(EASY, "0-1")).toEqual(["buzz"]);
  await useSettings(page, { sound: true, vibration: false });
  expect(await feelOf(EASY, "0-1 2-3 5-6")).toEqual([392, 440, 494]);
  expect(await feelOf("?mode=ten", "0-1")).toEqual([]);
});

test("a setting shows cleared digits crossed out, in cells that stay empty", async ({ page }) => {
  await useSettings(page, { showCleared: true });
  await openGame(page, EASY);
  await play(page, "0-1");
  await expectDigits(page, `00${EASY_DIGITS.slice(2)}`);
  const shown = () =>
    cells(page)
      .first()
      .evaluate((cell) => getComputedStyle(cell, "::after").content);
  expect(await shown()).toBe('"8"');
  await button(page, "Undo").click();
  await expect.poll(shown).toBe("none");
});

test("a newcomer is shown one pair to try, which is no hint, and only once", async ({ page }) => {
  await openGame(page, EASY);
  const rings = page.locator(".suggested");
  await expect(rings).toHaveCount(2);
  await expect(hinted(page)).toHaveCount(0);
  for (const ring of await rings.elementHandles()) await ring.click({ force: true });
  await expect(status(page)).toContainText("Cleared");
  await button(page, "Undo").click();
  await expect(rings).toHaveCount(0);
  await openGame(page, "?seed=b");
  await expect(rings).toHaveCount(0);
});
