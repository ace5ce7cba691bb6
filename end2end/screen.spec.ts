import { expect, type Page } from "@playwright/test";
import { EASY, SMALL_PHONE, board, button, cells, hinted, openGame, play, status, test } from "./support/game.ts";
import { control, tour } from "./support/screens.ts";

const LARGEST = "?seed=a&size=9x10&difficulty=hard";
const SUNDAY = "?daily=2024-03-10";

const room = (page: Page) => page.locator("#room").boundingBox();

test.use({ hasTouch: true });

for (const [width, height, cell] of [
  [390, 664, 41],
  [360, 640, 38],
  [375, 553, 36],
] as const) {
  test(`the largest boards fit ${width}×${height} with cells of ${cell} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const link of [LARGEST, `${SUNDAY}&lang=es`]) {
      await openGame(page, link);
      await expect(board(page)).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".actions")).toBeInViewport({ ratio: 1 });
      expect(height - (await room(page))!.height).toBeLessThanOrEqual(184);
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

/** The size of each control on the play screen, and whether a touch in its middle reaches it. */
function controls() {
  const shown = [...document.querySelectorAll(".app :is(a, button, input)")].filter((it) => it.checkVisibility());
  return shown.map((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const isInReach = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return { name: control.textContent, side: Math.min(width, height), isInReach };
  });
}

test("in mid-game a phone shows 18 controls of 36 px or more, and a notice covers none", async ({ page }) => {
  await openGame(page, `${LARGEST}&lang=fr`);
  await play(page, "0");
  for (const viewport of [SMALL_PHONE, { width: 320, height: 568 }, { width: 553, height: 375 }]) {
    await page.setViewportSize(viewport);
    const all = await page.evaluate(controls);
    expect(all).toHaveLength(18);
    expect(all.filter((it) => it.side < 36 || !it.isInReach)).toEqual([]);
  }
  await page.evaluate('dispatchEvent(new Event("number-match:update-ready"))');
  await expect(control(page, "Update")).toBeVisible();
  for (const viewport of [SMALL_PHONE, { width: 553, height: 375 }, { width: 820, height: 1180 }]) {
    await page.setViewportSize(viewport);
    expect((await page.evaluate(controls)).filter((it) => !it.isInReach)).toEqual([]);
  }
});

test("on a phone a notice gives the status line back while that explains something", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await openGame(page, "?board=19255&lang=xx");
  const expectSeen = async (seen: string, unseen: string) => {
    await expect(page.locator(seen)).toHaveCSS("opacity", "1");
    await expect(page.locator(unseen)).toHaveCSS("opacity", "0");
  };
  await expectSeen(".notices", ".message");
  await play(page, "1-2");
  await expect(status(page)).toContainText("don’t pair");
  await expectSeen(".message", ".notices");
  await play(page, "2");
  await expectSeen(".notices", ".message");
});

test("9×4 is turned on a phone with its bars showing, at 50 px or more", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await openGame(page, EASY);
  await expect(cells(page).first()).toHaveAccessibleName("8, row 1, column 4");
  expect((await cells(page).first().boundingBox())!.width).toBeGreaterThanOrEqual(50);
});

test("large text leaves the actions in reach", async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await openGame(page, `${LARGEST}&lang=de`);
  for (const [width, height] of [
    [375, 553],
    [553, 375],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".actions")).toBeInViewport({ ratio: 1 });
  }
});

/** Words under 12 px, and words that lie off the screen or outside their control. */
function unreadableWords() {
  const screen = document.querySelector("dialog[open]") ?? document.querySelector(".app:not([inert])");
  const walker = document.createTreeWalker(screen ?? document.head, NodeFilter.SHOW_TEXT);
  const unreadable: string[] = [];
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement!;
    if (parent.closest(".unseen, .round, h1, select, textarea, svg, [role=grid]")) continue;
    // A label that only a screen reader gets at this size.
    if (getComputedStyle(parent).clipPath === "inset(50%)") continue;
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
