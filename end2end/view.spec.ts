import { expect, type Page } from "@playwright/test";
import {
  DESKTOP,
  EASY,
  EASY_DIGITS,
  PHONE,
  board,
  button,
  cells,
  cursor,
  digits,
  openGame,
  play,
  press,
  reload,
  status,
  stored,
  test,
} from "./support/game.ts";

const LARGEST = "?seed=a&size=9x10&difficulty=hard";
const STUCK_SOON = "?seed=a&size=9x6&difficulty=expert";
const WAY_TO_DEAD_END =
  "0-1 2-12 4-14 5-23 10-19 13-22 16-26 7-25 15-35 17-44 8-53 11-18 9-27 20-29 28-38 24-30 6-33 31-41 34-36 37-39";

/** How the cells really lie on screen. */
function shape(page: Page) {
  return cells(page).evaluateAll((all) => {
    const boxes = all.map((cell) => cell.getBoundingClientRect());
    const [xs, ys] = (["x", "y"] as const).map((axis) => [...new Set(boxes.map((box) => Math.round(box[axis])))]);
    const { width, height } = all[0]!.closest("[role=grid]")!.getBoundingClientRect();
    const first = `${ys![0] === Math.min(...ys!) ? "top" : "bottom"} ${xs![0] === Math.min(...xs!) ? "left" : "right"}`;
    return { columns: xs!.length, rows: ys!.length, isWide: width > height, first };
  });
}

async function expectArrowsFollowTheScreen(page: Page) {
  await cells(page).nth(13).focus();
  const box = async () =>
    (await cells(page)
      .nth(await cursor(page))
      .boundingBox())!;
  for (const [key, across, down] of [
    ["ArrowRight", 1, 0],
    ["ArrowDown", 0, 1],
    ["ArrowLeft", -1, 0],
    ["ArrowUp", 0, -1],
  ] as const) {
    const from = await box();
    await press(page, key);
    const to = await box();
    expect([(to.x - from.x) / from.width, (to.y - from.y) / from.height], key).toEqual([across, down]);
  }
}

test("a 9×4 board turns for a phone and keeps its cells", async ({ page }) => {
  await openGame(page, EASY);
  expect(await shape(page)).toEqual({ columns: 9, rows: 4, isWide: true, first: "top left" });
  await expectArrowsFollowTheScreen(page);
  const before = await stored(page);

  await page.setViewportSize(PHONE);
  await expect(status(page)).toContainText("The board is turned");
  expect(await digits(page)).toBe(EASY_DIGITS);
  expect(await shape(page)).toEqual({ columns: 4, rows: 9, isWide: false, first: "top right" });
  await expect(cells(page).first()).toHaveAccessibleName("8, row 1, column 4");
  await expect(page.getByText("Reading order", { exact: true })).toBeVisible();
  await expectArrowsFollowTheScreen(page);
  expect(await stored(page)).toEqual(before);
});

test("a 9×10 board lies on its side on a desktop", async ({ page }) => {
  await openGame(page, LARGEST);
  expect(await shape(page)).toEqual({ columns: 10, rows: 9, isWide: true, first: "bottom left" });
  await expectArrowsFollowTheScreen(page);
});

for (const viewport of [PHONE, DESKTOP]) {
  test(`every starting board fits with its controls at ${viewport.width}×${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openGame(page, EASY);
    for (const rows of [4, 6, 8, 10]) {
      await page.getByRole("radio", { name: `9×${rows}` }).check();
      await expect(cells(page)).toHaveCount(9 * rows);
      await expect(board(page)).toBeInViewport({ ratio: 1 });
      await expect(button(page, "New game")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(viewport.height);
      expect((await cells(page).first().boundingBox())!.width).toBeGreaterThanOrEqual(rows === 4 ? 50 : 38);
    }
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("turning can be switched off, and that is remembered", async ({ page }) => {
    await openGame(page, EASY);
    await button(page, "Turn the board").click();
    await reload(page);
    await expect(button(page, "Turn the board")).toHaveAttribute("aria-pressed", "false");
    expect(await shape(page)).toMatchObject({ columns: 9, rows: 4 });
  });

  test("an Add that makes the board tall turns it back, in a movement", async ({ page }) => {
    await openGame(page, STUCK_SOON);
    await play(page, WAY_TO_DEAD_END);
    expect(await shape(page)).toMatchObject({ columns: 6, first: "top right" });
    const moved = page.evaluate(
      () =>
        new Promise((resolve) =>
          addEventListener("animationstart", (it) => it.animationName.startsWith("turn") && resolve(true)),
        ),
    );
    await play(page, "add");
    expect(await moved).toBe(true);
    await expect.poll(() => shape(page)).toMatchObject({ columns: 9, first: "top left" });
  });

  test("a board that gains little, or that was not dealt, stays upright", async ({ page }) => {
    for (const link of ["?seed=a&size=9x8", "?mode=classic", `?board=${EASY_DIGITS}`, "?mode=stages&seed=a"]) {
      await openGame(page, link);
      expect(await shape(page), link).toMatchObject({ columns: 9, first: "top left" });
    }
  });

  test("the upright wrap on a turned board is explained, with an offer of the upright view", async ({ page }) => {
    await openGame(page, "?seed=wmbp2p");
    const box = await board(page).boundingBox();
    await play(page, "0-28");
    await expect(status(page)).toContainText("this board is turned");
    expect(await board(page).boundingBox()).toEqual(box);
    await button(page, "Show upright").click();
    await expect.poll(() => shape(page)).toMatchObject({ columns: 9, first: "top left" });
    await expect(cells(page).nth(28)).toBeFocused();
  });

  test("the lesson on a row's end is turned as the game is", async ({ page }) => {
    await openGame(page, EASY);
    await button(page, "Tutorial").click();
    for (let lesson = 1; lesson < 5; lesson++) {
      await expect(page.getByRole("heading", { name: `Lesson ${lesson} of 7` })).toBeVisible();
      await button(page, "Next").press("Enter");
    }
    await expect(status(page)).toContainText("The board is turned");
    expect(await shape(page)).toMatchObject({ columns: 2, first: "top right" });
  });

  test("a long board scrolls after the cursor, with thin empty rows and the controls in reach", async ({ page }) => {
    await openGame(page, `?board=${"0".repeat(18)}${"123456789".repeat(30)}`);
    await expect.poll(async () => (await page.locator("[role=row]").first().boundingBox())!.height).toBeLessThan(10);
    await press(page, ...Array(29).fill("ArrowDown"));
    await expect(cells(page).nth(279)).toBeFocused();
    await expect(cells(page).nth(279)).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  });
});

test("reduced motion stills a match's line", async ({ page }) => {
  await openGame(page, EASY);
  const movement = () => page.locator(".trail").evaluate((line) => getComputedStyle(line).animationName);
  await play(page, "0-1");
  expect(await movement()).toBe("trail");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await movement()).toBe("none");
});
