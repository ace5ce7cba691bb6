import { expect } from "@playwright/test";
import { routeOf } from "../scripts/lib/oracle.js";
import {
  EASY,
  EASY_DIGITS,
  EASY_ROUTE,
  PHONE,
  board,
  button,
  cells,
  clipboard,
  cursor,
  digits,
  expectDigits,
  openGame,
  play,
  press,
  query,
  reload,
  status,
  test,
  clock,
} from "./support/game.ts";
import { playByKeys } from "./support/keys.ts";

const HARD = "?seed=k3x9qa&size=9x6&difficulty=hard";

test("a first visit lands on a playable 9×4 Easy board and asks no other origin for anything", async ({
  page,
  baseURL,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await openGame(page, "./");
  await expect(page).toHaveURL(/\?seed=\w{6}&size=9x4&difficulty=easy&v=2$/);
  await expect(page.getByRole("grid").getByRole("row").getByRole("gridcell")).toHaveCount(36);
  await expect(board(page)).toHaveAttribute("data-state", "playing");
  for (const name of ["Undo", "Redo", "Add numbers"]) await expect(button(page, name)).toBeDisabled();
  await press(page, "Space");
  await expect(cells(page).first()).toHaveAttribute("aria-selected", "true");
  expect(requests.filter((url) => !url.startsWith(baseURL!))).toEqual([]);
});

test("a whole game is won by clicking its route, and reopens on its result", async ({ page }) => {
  await openGame(page, HARD);
  const start = await digits(page);
  await play(page, await routeOf(HARD));
  await expect(board(page)).toHaveAttribute("data-state", "won");
  await expect(button(page, "Undo")).toBeDisabled();

  await reload(page);
  const card = page.getByRole("region", { name: "Board cleared" });
  await expect(card.getByRole("term")).toHaveText(["Time", "Moves", "Adds", "Hints"]);
  await expect(card.getByRole("definition")).toHaveText([/^\d:\d\d$/, "27", "0", "0"]);
  await card.getByRole("button", { name: "New game" }).click();
  await expect(page).toHaveURL(/\?seed=(?!k3x9qa)\w+&size=9x6&difficulty=hard&v=2$/);
  await expect(card).toBeHidden();

  await page.goBack();
  await button(page, "Play again").click();
  await expectDigits(page, start);
});

test("a whole game is won by keyboard alone", async ({ page }) => {
  await openGame(page, EASY);
  await playByKeys(page, EASY_ROUTE);
  await expect(board(page)).toHaveAttribute("data-state", "won");
  await expect(page.getByRole("heading", { name: "Board cleared" })).toBeFocused();
});

test.describe("on a touch screen", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("taps clear a pair", async ({ page }) => {
    await openGame(page, EASY);
    for (const index of [0, 1]) await cells(page).nth(index).tap();
    await expectDigits(page, `00${EASY_DIGITS.slice(2)}`);
  });
});

test("a refusal says why, and the second cell becomes the selection", async ({ page }) => {
  await openGame(page, "?board=129345678231");
  for (const [second, reason, blockers] of [
    [1, "1 and 2 don’t pair", []],
    [2, "the marked 2 is in the way", ["2"]],
    [11, "they are not in line", []],
  ] as const) {
    await play(page, `0-${second}`);
    await expect(status(page)).toContainText(reason);
    await expect(page.locator("[data-blocking]")).toHaveText([...blockers]);
    await press(page, "Escape");
    await expect(cells(page).nth(second)).toHaveAttribute("aria-selected", "true");
    await cells(page).nth(second).click();
    await expect(page.locator("[aria-selected=true]")).toHaveCount(0);
    // Past the half second in which another Escape would raise the boss view.
    await page.waitForTimeout(600);
  }
  await expectDigits(page, "129345678231");
});

test("Add numbers waits for a dead end, and the shortcuts undo and redo it", async ({ page }) => {
  await openGame(page, "?board=5512");
  await press(page, "a");
  await expect(status(page)).toContainText("There is still a pair");
  await play(page, "0-1");
  await expect(board(page)).toHaveAttribute("data-state", "stuck");
  await play(page, "add");
  await expectDigits(page, "001212");
  await expect(status(page)).toContainText("Added 2 digits.");
  for (const [key, expected] of [
    ["Control+z", "0012"],
    ["Control+y", "001212"],
    ["Meta+z", "0012"],
    ["Control+Shift+z", "001212"],
    ["a", "0012121212"],
  ]) {
    await press(page, key!);
    await expectDigits(page, expected!);
  }
});

test("Add numbers fills the board to 1,080 cells and no further", async ({ page }) => {
  await openGame(page, `?board=${"0".repeat(1076)}12`);
  await play(page, "add");
  await expect(cells(page)).toHaveCount(1080);
  await expect(cells(page).last()).toBeInViewport();
  await press(page, "a");
  await expect(status(page)).toContainText("limit of 1,080 cells. Undo or Restart.");
  await expect(cells(page)).toHaveCount(1080);
  await button(page, "Undo").click();
  await expect(cells(page)).toHaveCount(1078);
});

test("Restart goes back to the start, and Redo still walks forward", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1 2-3 7");
  await button(page, "Restart").click();
  await expectDigits(page, EASY_DIGITS);
  await expect(page.locator("[aria-selected=true]")).toHaveCount(0);
  await expect.poll(() => cursor(page)).toBe(0);
  await button(page, "Redo").click();
  await expectDigits(page, `00${EASY_DIGITS.slice(2)}`);
});

test("a match touches only its two cells and the one where the cursor comes to rest", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "2");
  const touched = await board(page).evaluateHandle((grid) => {
    const indices = new Set<number>();
    const all = [...grid.querySelectorAll("[role=gridcell]")];
    new MutationObserver((records) => {
      for (const { target } of records) indices.add(all.findIndex((cell) => cell.contains(target)));
    }).observe(grid, { subtree: true, childList: true, attributes: true, characterData: true });
    return indices;
  });
  await play(page, "3");
  await expect.poll(() => cursor(page)).toBe(4);
  expect(await touched.evaluate((indices) => [...indices].sort())).toEqual([2, 3, 4]);
});

test("size and difficulty change apart, keep the seed, and Back and Forward retrace them", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  const choice = (group: string, name: string) =>
    page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });
  await choice("Size", "9×8").check();
  await expect(cells(page)).toHaveCount(72);
  await choice("Difficulty", "Expert").check();
  await expect.poll(() => query(page)).toBe("?seed=a&size=9x8&difficulty=expert");

  await page.goBack();
  await expect(choice("Difficulty", "Easy")).toBeChecked();
  await page.goBack();
  await expectDigits(page, `00${EASY_DIGITS.slice(2)}`);
  await page.goForward();
  await expect(choice("Size", "9×8")).toBeChecked();
  await choice("Size", "9×4").check();
  await expectDigits(page, `00${EASY_DIGITS.slice(2)}`);
});

test("Copy link gives the puzzle's link and nothing personal", async ({ page, context, baseURL }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openGame(page, `${EASY}&lang=en&utm_source=friend`);
  await button(page, "Copy link").click();
  await expect(status(page)).toHaveText("Link copied.");
  expect(await clipboard(page)).toBe(baseURL + EASY);
});

test("the clock starts with a selection and stands behind a dialog and the boss view", async ({ page }) => {
  await page.clock.install();
  await openGame(page, EASY);
  const minutesAfter = async (wait: string, expected: number) => {
    await page.clock.fastForward(wait);
    await expect(clock(page)).toHaveText(new RegExp(`^${expected}:`));
  };
  await minutesAfter("10:00", 0);
  await play(page, "0");
  await minutesAfter("02:00", 2);
  for (const name of ["Help", "Boss view"]) {
    await button(page, name).click();
    await minutesAfter("10:00", 2);
    await button(page, "Close").click();
  }
  await minutesAfter("01:00", 3);
});

test("the stars show what a win from here can earn, and say why", async ({ page }) => {
  await openGame(page, "?board=552323");
  const expectStars = async (count: string, why: string) => {
    await button(page, `Still in reach: ${count} of 3`).click();
    await expect(status(page)).toContainText(why);
  };
  await expectStars("3 stars", "no Add, hint or Undo");
  await play(page, "0-1");
  await expectStars("1 star", "no pair is left");
  await button(page, "Undo").click();
  await expectStars("2 stars", "Undo or Redo was used");
});
