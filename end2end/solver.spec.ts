import { expect, test as tolerant, type Page } from "@playwright/test";
import {
  EASY,
  EASY_DIGITS,
  button,
  clearHintedPair,
  digits,
  expectDigits,
  hinted,
  openGame,
  play,
  press,
  status,
  test,
  winByHints,
} from "./support/game.ts";

const CHECK = "Can I still clear it without adding?";
/** The 3 between the 2s needs the 3 above it. Pairing that one with its neighbour leaves 2 3 2 3. */
const TRAP = "?board=550330000002320003";
const WORKER_FILES = /\/worker[^/]*$/;

/** Keeps the worker from loading until the returned function is called. */
async function holdWorker(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.context().route(WORKER_FILES, (route) => released.then(() => route.continue()));
  return release;
}

test("a hint draws its line with no wait for the worker, which then says more", async ({ page }) => {
  const release = await holdWorker(page);
  await openGame(page, EASY);
  await button(page, "Hint").click();
  await expect(hinted(page)).toHaveText(["4", "4"]);
  await expect(page.locator(".shapes .line[data-role=hinted]")).toHaveAttribute("d", /^M/);
  await expect(status(page)).toContainText("Clear 4 and 4.");
  release();
  await expect(status(page)).toContainText(/Clear 4 and 4\. (Not|Every pair is safe)/);
});

test("hints alone clear an Expert board with no Add", async ({ page }) => {
  await openGame(page, "?seed=hints&size=9x4&difficulty=expert");
  await expect(await winByHints(page)).toHaveText([/:/, "18", "0", "18"]);
});

test("hints win from a dead end, by way of Add numbers and the worker", async ({ page }) => {
  await openGame(page, "?board=123400000000000000");
  await press(page, "h");
  await expect(button(page, "Add numbers")).toHaveAttribute("data-hint");
  await expect((await winByHints(page)).nth(2)).toHaveText("1");
  expect(page.workers()).toHaveLength(1);
});

test("at the limit a hint says that the board cannot be cleared, and marks nothing", async ({ page }) => {
  await openGame(page, `?board=${"0".repeat(1076)}5512`);
  await press(page, "h");
  await expect(status(page)).toContainText("no Add will ever help");
  await expect(page.locator("[data-hint]")).toHaveCount(0);
});

test("the check answers on request, and a no rewinds with Redo intact", async ({ page }) => {
  await openGame(page, TRAP);
  await play(page, "0-1");
  await button(page, CHECK).click();
  await expect(status(page)).toContainText("Yes: ");
  const clearable = await digits(page);
  await play(page, "3-4");
  const lost = await digits(page);
  await expect(status(page)).not.toContainText("No: ");
  await button(page, CHECK).click();
  await expect(status(page)).toContainText("No: ");
  await button(page, "Rewind").click();
  await expectDigits(page, clearable);
  await button(page, "Redo").click();
  await expectDigits(page, lost);
});

test("Show solution plays, pauses and steps, and leaves the game as it was", async ({ page }) => {
  await page.clock.install();
  await openGame(page, EASY);
  await play(page, "34-35");
  const position = await digits(page);
  await button(page, "Show solution").click();
  await page.clock.runFor(2100);
  await button(page, "Pause").click();
  const step = page.getByRole("log");
  const paused = Number((await step.textContent())!.match(/\d+/));
  expect(paused).toBeGreaterThan(1);
  await page.clock.runFor(3000);
  await button(page, "Step forward").click();
  await expect(step).toHaveText(`Step ${paused + 1} of 18`);
  for (let back = 0; back < paused; back++) await button(page, "Step back").click();
  await expect(step).toHaveText("Step 1 of 18");
  await expectDigits(page, EASY_DIGITS);

  await button(page, "Back to game").click();
  await expectDigits(page, position);
  await expect(button(page, "Redo")).toBeDisabled();
});

test("a search shows progress, can be cancelled, and makes no input wait", async ({ page }) => {
  const release = await holdWorker(page);
  await openGame(page, "?board=195537");
  await press(page, "h");
  await expect(page.getByRole("progressbar", { name: "Searching…" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Search cancelled.");

  await press(page, "h");
  await play(page, "0-1");
  await expectDigits(page, "005537");
  await expect(page.getByRole("progressbar")).toBeHidden();
  release();
  await button(page, CHECK).click();
  await expect(status(page)).toContainText("Yes: ");
  await expect(hinted(page)).toHaveCount(0);
});

for (const file of ["worker-start.js", "worker.js", "worker_bg.wasm"]) {
  tolerant(`without ${file}, a search on the page stands in`, async ({ page, context }) => {
    let isRefused = false;
    await context.route(`**/${file}`, (route) => ((isRefused = true), route.abort()));
    await openGame(page, "?board=195537");
    await clearHintedPair(page);
    await button(page, CHECK).click();
    await expect(status(page)).toContainText("Yes: ");
    expect(isRefused).toBe(true);
  });
}
