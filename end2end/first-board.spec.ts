import { expect, type Locator, type Page } from "@playwright/test";
import { EASY, EASY_DIGITS, button, cells, expectDigits, openGame, play, press, query, test } from "./support/game.ts";

const APP = "**/number-match-*.wasm";

const earlyCells = (page: Page) => page.getByTestId("first-board").locator("> *");
const earlyDigits = async (page: Page) => (await earlyCells(page).allTextContents()).map((it) => it || "0").join("");

const boxes = (all: Locator) =>
  all.evaluateAll((all) =>
    all.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x, y, width, height, font: getComputedStyle(cell).font };
    }),
  );

/** Opens a link and holds the app back once it is asked for. The function that it gives lets the app in. */
async function openWithoutApp(page: Page, link: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(APP, (route) => released.then(() => route.continue()), { times: 1 });
  await Promise.all([page.waitForRequest(APP), page.goto(link, { waitUntil: "domcontentloaded" })]);
  return async () => {
    release();
    await page.waitForSelector("html[data-ready]");
    await expect(page.getByTestId("first-board")).toHaveCount(0);
  };
}

for (const [width, height, link, textPercent = 100] of [
  [375, 553, `${EASY}&lang=de`, 150],
  [390, 664, "?daily=2024-03-07", 150],
  [553, 375, EASY, 150],
  [1280, 800, EASY, 150],
  [320, 568, "?seed=a&size=9x8&difficulty=hard&lang=de"],
  [375, 553, "?daily=2024-03-10&lang=fr"],
  [390, 664, "./"],
  [390, 844, EASY],
  [844, 340, "?daily=2024-03-04&v=2"],
  [667, 340, "?seed=a&size=9x4&lang=de"],
  [844, 390, "?seed=a&size=9x4&lang=fr"],
  [820, 1180, "?size=9x6&lang=pt"],
  [820, 1180, "?daily=2024-03-06"],
  [1280, 800, "?seed=Mañana&size=9x10&difficulty=expert&v=2"],
  [1280, 800, "?daily=2024-03-07"],
] as const) {
  test(`at ${width}×${height}, text ${textPercent}%, the first board of ${link} is in the app's place`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: 0.16 * textPercent } });
    const letAppIn = await openWithoutApp(page, link);
    await expect(earlyCells(page).first()).toBeVisible();
    const [digits, early] = [await earlyDigits(page), await boxes(earlyCells(page))];
    await letAppIn();
    await expectDigits(page, digits);
    expect(await boxes(cells(page))).toEqual(early);
  });
}

test("the first board follows a phone that is turned", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const letAppIn = await openWithoutApp(page, EASY);
  await expect(page.locator("#frame [data-orientation=clockwise]")).toBeVisible();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator("#frame [data-orientation=upright]")).toBeVisible();
  const early = await boxes(earlyCells(page));
  await letAppIn();
  expect(await boxes(cells(page))).toEqual(early);
});

test("taps on the first board show at once, and the app plays them", async ({ page }) => {
  const letAppIn = await openWithoutApp(page, EASY);
  // A pair, a cleared cell, a selection that is cancelled, a pair that is refused, and another pair.
  for (const index of [0, 1, 0, 9, 9, 4, 2, 3, 5]) await earlyCells(page).nth(index).click();
  const played = `0000${EASY_DIGITS.slice(4)}`;
  expect(await earlyDigits(page)).toBe(played);
  await expect(earlyCells(page).nth(5)).toHaveAttribute("aria-selected", "true");

  await letAppIn();
  await expectDigits(page, played);
  await expect(cells(page).nth(5)).toHaveAttribute("aria-selected", "true");
  await button(page, "Undo").click();
  await expectDigits(page, `00${EASY_DIGITS.slice(2)}`);
});

test("a drag on the first board pairs two digits, and the pairs outlast a reload", async ({ page }) => {
  await openWithoutApp(page, EASY);
  await earlyCells(page).nth(9).click();
  await earlyCells(page).nth(0).dragTo(earlyCells(page).nth(1));
  const played = `00${EASY_DIGITS.slice(2)}`;
  expect(await earlyDigits(page)).toBe(played);

  const letAppIn = await openWithoutApp(page, EASY);
  expect(await earlyDigits(page)).toBe(played);
  await letAppIn();
  await expectDigits(page, played);
  await expect(page.locator("[role=gridcell][aria-selected=true]")).toHaveCount(0);
  await expect.poll(() => page.evaluate("sessionStorage['number-match:first-board']")).toBeUndefined();
});

test("the first board's pairs stay off another deal", async ({ page }) => {
  await openWithoutApp(page, EASY);
  for (const index of [0, 1, 2]) await earlyCells(page).nth(index).click();
  await openWithoutApp(page, "?seed=b");
  expect(await earlyDigits(page)).toMatch(/^[1-9]{36}$/);
  await expect(page.locator("[aria-selected=true]")).toHaveCount(0);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("two thumbs that overlap on the first board are two taps, however they slide", async ({ page }) => {
    await openWithoutApp(page, EASY);
    const devtools = await page.context().newCDPSession(page);
    const thumbs = (await boxes(earlyCells(page))).slice(0, 2).map(({ x, y }, id) => ({ x: x + 5, y: y + 5, id }));
    const slid = thumbs.map((thumb) => ({ ...thumb, x: thumb.x + 18 }));
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: slid });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => earlyDigits(page)).toBe(`00${EASY_DIGITS.slice(2)}`);
  });
});

for (const [language, rule, loading] of [
  ["en", /^Clear pairs that are equal or sum to ten.$/, /is loading/],
  ["de", /zehn/, /wird geladen/],
] as const) {
  test(`the first board says its rule, and that the rest is loading, in ${language}`, async ({ page }) => {
    await page.route("**/locales/*", () => {});
    await openWithoutApp(page, `${EASY}&lang=${language}`);
    await expect(page.locator("#frame").getByText(rule)).toBeInViewport();
    await expect(page.locator("#frame").getByText(loading)).toBeInViewport();
  });
}

test("the app starts from the first board's deal, and does not deal again", async ({ page }) => {
  const letAppIn = await openWithoutApp(page, EASY);
  await page.getByTestId("first-board").evaluate((board, query) => (board.dataset.deal = `${query}\n19\n0-1`), EASY);
  await letAppIn();
  await expectDigits(page, "19");
});

test("a bare link gets its full one with the first board, and no entry in the history", async ({ page }) => {
  await openWithoutApp(page, "?lang=es");
  await expect(earlyCells(page)).toHaveCount(36);
  expect(query(page)).toMatch(/^\?seed=\w+&size=9x4&difficulty=easy&v=2&lang=es$/);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a bare link keeps its dialog past the first board", async ({ page }) => {
  const letAppIn = await openWithoutApp(page, "./#home");
  await expect(earlyCells(page)).toHaveCount(36);
  await letAppIn();
  await expect(page.getByTestId("home")).toBeVisible();
});

test("a saved game never shows its starting board", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  for (const link of [EASY, "./"]) {
    const letAppIn = await openWithoutApp(page, link);
    await expect(earlyCells(page)).toHaveCount(0);
    await letAppIn();
    await expectDigits(page, `00${EASY_DIGITS.slice(2)}`);
  }
});

test("a reload under the boss view shows no board", async ({ page }) => {
  await openGame(page, EASY);
  await press(page, "Escape", "Escape");
  await expect(page.getByTestId("boss-view")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await openWithoutApp(page, EASY);
  await expect(earlyCells(page)).toHaveCount(0);
});

for (const link of ["?seed=a&size=9x5", "?lang=xx", "?seed=a&size=9x10&vs=broken"]) {
  test(`the notice about ${link} does not move the first board`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    const letAppIn = await openWithoutApp(page, link);
    await expect(earlyCells(page).first()).toBeVisible();
    const early = await boxes(earlyCells(page));
    await letAppIn();
    await expect(page.getByRole("alert")).toBeVisible();
    expect(await boxes(cells(page))).toEqual(early);
  });
}

test("the game starts without a first board that is broken or never comes", async ({ page }) => {
  await page.route("**/first-board-*.wasm", () => {});
  await page.goto(EASY, { waitUntil: "domcontentloaded" });
  await expectDigits(page, EASY_DIGITS);

  await page.addInitScript(() => {
    const fetchFile = fetch;
    window.fetch = async (file, options) => (/first-board/.test(`${file}`) ? new Response() : fetchFile(file, options));
    localStorage.clear();
  });
  await openGame(page, EASY);
  await expectDigits(page, EASY_DIGITS);
});
