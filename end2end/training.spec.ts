import { expect, type Page } from "@playwright/test";
import {
  SMALL_PHONE,
  button,
  expectDigits,
  openGame,
  play,
  query,
  reload,
  showTab,
  test,
  winByHints,
} from "./support/game.ts";

test.use({ viewport: SMALL_PHONE });

const TRAP = "?board=550330000002320003";
const BEFORE_THE_MISTAKE = "000330000002320003";

const dialog = (page: Page) => page.getByRole("dialog");
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function expectReview(page: Page) {
  await expect(page.getByTestId("review")).toBeVisible();
  await expect(dialog(page)).toBeHidden();
  await expectDigits(page, BEFORE_THE_MISTAKE);
}

test("a hint lowers the rating at once, and neither a reload nor the win brings it back", async ({ page }) => {
  const rating = page.getByTestId("rating");
  await openGame(page, "?mode=study&seed=h");
  await expect(rating).toHaveText("1000");
  await button(page, "Hint").click();
  await expect(page.locator(".rating dd")).toHaveText("891−109");
  await reload(page);
  await winByHints(page);
  await expect(page.getByRole("region", { name: "Study solved" })).toContainText("Rating 891 (−109)");
  await button(page, "Next study").click();
  await expect(page.locator(".rating dd")).toHaveText("891");

  await page.goto(`${query(page)}#statistics`);
  await expect(dialog(page)).toContainText("Study rating891A chart takes 4 more endless studies.");
  await expect(link(page, "Study 1 · The lonely digit")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".line-chart")).toHaveCount(0);
});

test("a reviewed mistake is listed, asks which pair, and leads back to its review", async ({ page }) => {
  await openGame(page, TRAP);
  await play(page, "0-1 3-4");
  await button(page, "Where did it go wrong?").click();
  await expectReview(page);
  await openGame(page, "?study=2#studies");
  await expect(dialog(page)).toContainText("1 to try again now.");
  await button(page, "Open: My mistakes").click();
  await expect(link(page, "Practise: Crossed families")).toBeVisible();

  await button(page, "Which pair?").click();
  await button(page, "3, row 1, column 4").click();
  await button(page, "3, row 2, column 4").click();
  await expect(dialog(page)).toContainText("Yes, that keeps the win.");
  await expect(dialog(page)).toContainText(/Back on .* clean solves: 1 of 2/);

  await button(page, "Review").click();
  await expectReview(page);
  await expect.poll(() => query(page)).toBe(TRAP);
});

test("a finished game is stepped through and reviewed from the list", async ({ page }) => {
  await openGame(page, TRAP);
  await play(page, "0-1 3-4");
  await winByHints(page);
  await openGame(page, "?mode=ten#statistics");
  await showTab(page, "Games");
  await page.getByRole("button", { name: /^Open: / }).click();
  await expect(page.locator(".diagram")).toHaveText("55332323");
  await button(page, "Step forward").dblclick();
  await expect(page.locator(".diagram")).toHaveText("2323");
  await expect(dialog(page)).toContainText("Next: Add numbers.");
  await expect(dialog(page).getByRole("button", { name: "Share" })).toBeVisible();
  await button(page, "Where did it go wrong?").click();
  await expectReview(page);
});

test("a chapter ends on its summary and a game, and the next begins with its idea", async ({ page }) => {
  await openGame(page, "?study=10");
  await winByHints(page);
  await expect(page.locator(".chapter-end")).toContainText("1 of 10 solved, 0 at the first try.");
  await expect(link(page, "Play a game where it matters")).toHaveAttribute("href", /difficulty=medium/);
  await button(page, "Next study").click();
  await expect(dialog(page).getByRole("figure").first()).toContainText("Clearing 3 and 3 loses.");
  await link(page, "On to study 11").click();
  await expect(page).toHaveURL(/\?study=11$/);
  await expect(dialog(page)).toBeHidden();
});

test("a newcomer at a Saturday's daily is told its level, and offered its Monday", async ({ page }) => {
  await openGame(page, "?daily=2024-03-09");
  await expect(page.getByText("This one is Expert.")).toBeVisible();
  await expect(link(page, "a study")).toHaveAttribute("href", "?study=1#chapter");
  await link(page, "Monday’s").click();
  await expect(page).toHaveURL(/daily=2024-03-04$/);
  await expect(page.locator(".gentler")).toHaveCount(0);
});

test("a friend's study is not called the player's own mistake", async ({ page }) => {
  await openGame(page, `${TRAP}&mode=study`);
  await expect(page).toHaveTitle(/^Study from a game/);
  await expect(page.getByText(/own mistake/i)).toHaveCount(0);
});
