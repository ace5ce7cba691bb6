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

test("a setting tints the selected digit's family, and nothing while none is selected", async ({ page }) => {
  await useSettings(page, { tintSelected: true });
  await openGame(page, "?board=3172735");
  const tinted = async () => {
    await page.mouse.move(0, 0);
    return cells(page).evaluateAll((all) =>
      all.flatMap((cell, index) => (getComputedStyle(cell).backgroundColor === "rgba(0, 0, 0, 0)" ? [] : [index])),
    );
  };
  await play(page, "2");
  await expect.poll(tinted).toEqual([0, 2, 4, 5]);
  await play(page, "2");
  await expect.poll(tinted).toEqual([]);
});

test("with sound on, any tap readies it for a drag, which on iOS cannot", async ({ page }) => {
  await page.addInitScript("AudioContext.prototype.resume = async () => void (window.isUnlocked = true)");
  await openGame(page, EASY);
  await button(page, "Settings").click();
  expect(await page.evaluate("window.isUnlocked")).toBeUndefined();
  await page.getByLabel("Sound").check();
  expect(await page.evaluate("window.isUnlocked")).toBe(true);
});

test("the screen stays awake while the clock runs, for five minutes from a touch", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(`
    window.locks = 0;
    WakeLock.prototype.request = async () => (locks++, { release: () => locks-- });
  `);
  const expectLocks = (count: number) => expect.poll(() => page.evaluate("locks")).toBe(count);
  await openGame(page, EASY);
  await expectLocks(0);
  await play(page, "0");
  await page.clock.fastForward("04:00");
  await expectLocks(1);
  await page.clock.fastForward("01:01");
  await expectLocks(0);
  await play(page, "1");
  await expectLocks(1);
  await press(page, "p");
  await expectLocks(0);
});
