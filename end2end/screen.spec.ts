import { expect, type Page } from "@playwright/test";
import { EASY, board, button, cells, hinted, openGame, play, test } from "./support/game.ts";
import { tour } from "./support/screens.ts";

const LARGEST = "?seed=a&size=9x10&difficulty=hard";
const SUNDAY = "?daily=2024-03-10";

const room = (page: Page) => page.locator("#room").boundingBox();

test.use({ hasTouch: true });

for (const [width, height, cell] of [
  [390, 664, 39],
  [360, 640, 36],
  [375, 553, 33],
] as const) {
  test(`the largest boards fit ${width}×${height} with cells of ${cell} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const link of [LARGEST, `${SUNDAY}&lang=es`]) {
      await openGame(page, link);
      await expect(board(page)).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".actions")).toBeInViewport({ ratio: 1 });
      expect(height - (await room(page))!.height).toBeLessThanOrEqual(210);
      expect((await cells(page).first().boundingBox())!.width).toBeGreaterThanOrEqual(cell);
    }
  });
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 340],
  [1280, 800],
] as const) {
  test(`no message, offer or notice moves the room or the actions at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openGame(page, EASY);
    const places = async () => [await room(page), await page.locator(".actions").boundingBox()];
    const before = await places();
    await button(page, "Hint").tap();
    await expect(hinted(page)).toHaveCount(2);
    expect(await places()).toEqual(before);
    await play(page, "0-1");
    await button(page, "Restart").tap();
    await expect(button(page, "Undo restart")).toBeVisible();
    await page.evaluate('dispatchEvent(new Event("number-match:update-ready"))');
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.95 });
    await expect(button(page, "New game")).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(before);
  });
}

test("on a phone held sideways, a long text leaves the board its room", async ({ page }) => {
  for (const height of [340, 390]) {
    await page.setViewportSize({ width: 844, height });
    await openGame(page, "?study=33&lang=de");
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    expect((await room(page))!.width).toBeGreaterThan(380);
  }
});

test("on a phone the tabs scroll, with a cue, and the current one is in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, EASY);
  const classic = page.getByRole("link", { name: "Classic 1–19" });
  await expect(classic).not.toBeInViewport();
  await page.locator(".tabs-arrow").tap();
  await page.locator(".tabs-arrow").tap();
  await expect(classic).toBeInViewport();
  await openGame(page, "?mode=classic");
  await expect(classic).toBeInViewport({ ratio: 1 });
});

test("on a small phone held sideways, the stars keep clear of the digits left", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 340 });
  await openGame(page, `${EASY}&lang=fr`);
  const [stars, left] = await Promise.all([".aim", ".families"].map((it) => page.locator(it).boundingBox()));
  expect(stars!.x + stars!.width).toBeLessThan(left!.x);
});

test("the daily's mark arrives without moving a tab", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/later-*.wasm", (route) => released.then(() => route.continue()));
  await openGame(page, "?board=19");
  const last = page.locator(".mode").last();
  await expect(last).toBeInViewport({ ratio: 0.95 });
  release();
  await expect(page.locator(".daily-mark")).toBeVisible();
  await expect(last).toBeInViewport({ ratio: 0.95 });
});

/** Words under 12 px, and words that lie off the screen or outside their control. */
function unreadableWords() {
  const screen = document.querySelector("dialog[open]") ?? document.querySelector(".app:not([inert])");
  const walker = document.createTreeWalker(screen ?? document.head, NodeFilter.SHOW_TEXT);
  const unreadable: string[] = [];
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement!;
    if (parent.closest(".unseen, .round, h1, select, textarea, svg, [role=grid]")) continue;
    const range = new Range();
    range.selectNode(node);
    const words = range.getBoundingClientRect();
    const box = (parent.closest("button, a, label, li") ?? document.body).getBoundingClientRect();
    const isOffScreen = !parent.closest(".modes, .strip") && (words.left < -1 || words.right > innerWidth + 1);
    const isOutside = words.left < box.left - 1 || words.right > box.right + 1;
    const isSmall = parseFloat(getComputedStyle(parent).fontSize) < 12;
    if (words.width && (isOffScreen || isOutside || isSmall)) unreadable.push(node.textContent!);
  }
  return unreadable;
}

for (const [language, width, percent] of [
  ["de", 320, 100],
  ["es", 360, 130],
  ["en", 360, 200],
  ["de", 360, 200],
] as const) {
  test(`every screen can be read at ${width} px in ${language} with text at ${percent}%`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: Math.round(0.16 * percent) } });
    await tour(page, language, async (screen) => {
      expect.soft(await page.evaluate(unreadableWords), screen).toEqual([]);
      expect.soft(await page.evaluate("document.documentElement.scrollWidth"), screen).toBe(width);
    });
  });
}
