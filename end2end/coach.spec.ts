import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test as tolerant, type Page } from "@playwright/test";
import {
  EASY,
  EASY_ROUTE,
  button,
  digits,
  expectDigits,
  hinted,
  openGame,
  play,
  press,
  query,
  reload,
  showTab,
  status,
  test,
  winByHints,
} from "./support/game.ts";
import { chooseByKeys, placesIn } from "./support/keys.ts";
import { REPOSITORY } from "./support/serve-site.ts";

/** The 3 between the 2s needs the 3 above it. Pairing that one with its neighbour leaves 2 3 2 3. */
const TRAP = "?board=550330000002320003";
const BEFORE_THE_MISTAKE = "000330000002320003";
const STUDIES = readFileSync(join(REPOSITORY, "public/studies.txt"), "utf8").trim().split(/\s+/);

const fatal = (page: Page) => page.locator("[role=gridcell][data-fatal]");
const stars = (page: Page) => page.getByTestId("stars");

async function openReview(page: Page) {
  await button(page, "Where did it go wrong?").click();
  await expect(page.getByTestId("review")).toContainText("Move 2 of 2 lost the game");
}

test.describe("the review", () => {
  test.beforeEach(async ({ page }) => {
    await openGame(page, TRAP);
    await play(page, "0-1 3-4");
  });

  test("marks the losing pair, refutes it, accepts a better one and plays on from there", async ({ page }) => {
    await openReview(page);
    await expectDigits(page, BEFORE_THE_MISTAKE);
    await expect(fatal(page)).toHaveText(["3", "3"]);
    await expect(status(page)).toContainText("locked across each other");
    await expect(page.locator("[data-stranded]")).toHaveText(["3", "3"]);
    await expect(page.locator("[data-blocking]")).toHaveText(["2", "2"]);

    await play(page, "3-4");
    await expect(status(page)).toContainText("Clearing 3 and 3 loses.");
    await expectDigits(page, BEFORE_THE_MISTAKE);
    await play(page, "3-12");
    await expect(status(page)).toContainText("Yes, that keeps the win.");
    await button(page, "Play on from here").click();
    await expect(page.getByTestId("review")).toBeHidden();
    await play(page, "11-13 4-17");
    await expect(stars(page)).toHaveAttribute("data-earned", "2");
  });

  test("steps along the strip, and leaves the game as it was", async ({ page }) => {
    const deadEnd = await digits(page);
    await openReview(page);
    await button(page, "Move 1, 5 and 5: keeps the win").click();
    await expectDigits(page, TRAP.split("=")[1]!);
    await expect(fatal(page)).toHaveCount(0);
    await play(page, "3-4");
    await expect(status(page)).toContainText("loses.");
    await button(page, "Step forward").click();
    await expect(status(page)).toContainText("Can you find a better pair?");
    await button(page, "Back to game").click();
    await expectDigits(page, deadEnd);
    await expect(button(page, "Redo")).toBeDisabled();
  });

  test("shows the digit in danger and then its pair, and plays out both lines", async ({ page }) => {
    await openReview(page);
    await button(page, "Show me").press("Enter");
    await expect(hinted(page)).toHaveCount(1);
    await button(page, "Show me").press("Enter");
    await expect(status(page)).toContainText("the trap is gone");
    await expect(hinted(page)).toHaveCount(2);
    await button(page, "Why it loses").click();
    await expect(status(page)).toContainText("leaves 4 digits");
    await button(page, "The saving line").click();
    await expect(status(page)).toContainText("That clears the board.");
  });

  test("is worked by keyboard from what a screen reader is told", async ({ page }) => {
    await button(page, "Where did it go wrong?").press("Enter");
    await expect(status(page)).toContainText("3, row 2, column 4, stranded");
    await expect(fatal(page).first()).toHaveAccessibleName(/row 1, column 4, part of the losing pair/);
    await chooseByKeys(page, placesIn("row 1, column 4; row 2, column 4"));
    await expect(status(page)).toContainText("keeps the win");
  });

  test("is on the card of a win that took an Add, and a second such loss suggests a chapter", async ({ page }) => {
    await winByHints(page);
    await expect(stars(page)).toHaveAttribute("data-earned", "1");
    await openReview(page);
    await expect(page.getByRole("link", { name: /Practise/ })).toHaveCount(0);
    await button(page, "Play on from here").click();
    await play(page, "3-4");
    await openReview(page);
    await page.getByRole("link", { name: "2 mistakes like this. Practise: Crossed families" }).click();
    await button(page, "Close").click();
    await expectDigits(page, STUDIES[10]!);
  });
});

test("a hint marks the trap, and once that is sprung offers the review, as the check does", async ({ page }) => {
  await openGame(page, TRAP);
  await press(page, "h");
  await expect(page.locator("[role=gridcell][data-trap]")).toHaveText(["3", "3"]);
  await expect(status(page)).toContainText("Not 3 and 3.");
  await play(page, "3-4");
  await press(page, "h");
  await expect(status(page)).toContainText("It can no longer be cleared with no Add.");
  await button(page, "Can I still clear it without adding?").click();
  await expect(button(page, "Rewind")).toBeVisible();
  await button(page, "Where did it go wrong?").click();
  await expect(fatal(page)).toHaveCount(2);
});

tolerant("without its worker, the review names that as the cause", async ({ page, context }) => {
  await context.route("**/worker-start.js", (route) => route.abort());
  await openGame(page, TRAP);
  await play(page, "0-1 3-4");
  await button(page, "Where did it go wrong?").click();
  await expect(status(page)).toContainText("The solver could not be loaded");
});

test("a worker that hangs after starting is given up on, and the page answers", async ({ page, context }) => {
  // `Ready`, and the protocol's number.
  const body = "postMessage(new Uint8Array([0, 3]))";
  await context.route("**/worker-start.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await page.clock.install();
  await openGame(page, "?board=195537");
  await Promise.all([page.waitForEvent("worker"), press(page, "h")]);
  await expect(status(page)).toContainText("Searching…");
  await page.clock.fastForward(9000);
  await expect(hinted(page)).toHaveCount(2);
});

test("the play screen says the aim, and counts the digits left in each family", async ({ page }) => {
  await openGame(page, "?board=19552837");
  await expect(status(page)).toContainText("with no Add");
  await play(page, "0-1");
  const families = page.getByRole("list", { name: "Still on the board" });
  await expect(families).toContainText("1 9: 0 left");
  await expect(families).toContainText("2 8: 2 left");
});

test("Show solution, one move and Restart earn two stars, and the card counts the help", async ({ page }) => {
  await openGame(page, EASY);
  await button(page, "Show solution").click();
  await button(page, "Back to game").click();
  await play(page, "0-1");
  await button(page, "Restart").click();
  await play(page, EASY_ROUTE);
  await expect(stars(page)).toHaveAttribute("data-earned", "2");
  const card = page.getByRole("region", { name: "Board cleared" });
  await expect(card).toContainText("replay");
  await expect(card.getByRole("definition").last()).toHaveText("1");
});

test("a hint says when no Add will ever help, and marks nothing", async ({ page }) => {
  await openGame(page, "?board=1234&mode=classic");
  await press(page, "h");
  await expect(status(page)).toContainText("no Add will ever help");
  await expect(page.locator("[data-hint]")).toHaveCount(0);
});

test.describe("studies", () => {
  test("begin with their idea, and lead on to the next", async ({ page }) => {
    await openGame(page, EASY);
    await page.getByRole("link", { name: "Studies" }).click();
    await expectDigits(page, STUDIES[0]!);
    await expect(page.getByText("Find the digit with the fewest")).toBeVisible();
    await expect(button(page, "Add numbers")).toHaveCount(0);

    await winByHints(page);
    await button(page, "Next study").click();
    await expect.poll(() => query(page)).toBe("?study=2");
    await reload(page);
    await expectDigits(page, STUDIES[1]!);
    await button(page, "All studies").click();
    await expect(page.getByRole("link", { name: "Study 1 · The lonely digit, solved" })).toBeVisible();
    await button(page, "Play the stream").click();
    await expect(page).toHaveURL(/\?mode=study&seed=\w{6}$/);
  });

  test("refute a losing pair at once, and count a streak without one", async ({ page }) => {
    await openGame(page, `?mode=study&board=${BEFORE_THE_MISTAKE}`);
    await play(page, "3-12 11-13 4-17");
    await expect(page.getByRole("region", { name: "Study solved" })).toContainText("Current streak1");

    await openGame(page, `${TRAP}&mode=study`);
    await play(page, "0-1 3-4");
    await expect(status(page)).toContainText("Clearing 3 and 3 loses.");
    await expect(fatal(page)).toHaveCount(2);
    await expectDigits(page, BEFORE_THE_MISTAKE);
    await button(page, "Statistics").click();
    await showTab(page, "Records");
    await expect(page.locator(".record")).toContainText("Current streak0Best streak1");
  });

  test("need no file of their own, so none can stall or be cut short", async ({ page }) => {
    await page.route("**/studies.txt", () => {});
    await openGame(page, "?study=60");
    await expectDigits(page, STUDIES[59]!);
  });
});

test("a blocked line breaks off at every digit on it, so that none is struck through", async ({ page }) => {
  await openGame(page, "?board=100000000500000000200000000300000000900000000");
  await play(page, "0-36");
  await expect(page.locator(".shapes .line[data-role=blocking]")).toHaveCount(4);
  await expect(page.locator(".shapes .ring[data-role=blocking]")).toHaveCount(1);
});
