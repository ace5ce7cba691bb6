// A player's hands and eyes, going by the page contract in docs/architecture.md.
import { expect, test as base, type Page } from "@playwright/test";

export const PHONE = { width: 390, height: 844 };
/** A phone with the browser's bars showing. */
export const SMALL_PHONE = { width: 390, height: 664 };
export const DESKTOP = { width: 1280, height: 800 };

export const EASY = "?seed=a&size=9x4&difficulty=easy";
export const EASY_DIGITS = "821996695335116444374284462286685582";
export const EASY_ROUTE =
  "0-1 2-3 5-6 4-7 9-10 8-11 12-13 15-16 14-17 18-19 21-22 20-23 24-25 26-27 29-30 28-31 32-33 34-35";
export const EASY_SAVE = `number-match:game:${EASY.slice(1)}`;

/** Fails, besides, on any exception, console error or failed request in its page. */
export const test = base.extend({
  async page({ page }, use) {
    const trouble = watchForTrouble(page);
    await use(page);
    expect(trouble).toEqual([]);
  },
});

/** Opens an address and waits for the game. */
export async function openGame(page: Page, address: string) {
  await page.goto(address);
  await page.waitForSelector("html[data-ready]");
}

export async function reload(page: Page) {
  await page.reload();
  await page.waitForSelector("html[data-ready]");
}

// By attribute, since a search by role takes seconds on a board of 1,080 cells.
export const board = (page: Page) => page.locator("[role=grid]");
export const cells = (page: Page) => page.locator("[role=grid] [role=row] [role=gridcell]");
export const hinted = (page: Page) => page.locator("[role=gridcell][data-hint]");
export const status = (page: Page) => page.locator("main [role=status]");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const clock = (page: Page) => page.getByTestId("clock");
export const query = (page: Page) => new URL(page.url()).search;

/** Presses a button that a phone keeps under More. */
export async function useMore(page: Page, name: string) {
  await button(page, "More").click();
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** Chooses a tab of the statistics, which must be open. */
export const showTab = (page: Page, name: "Overview" | "Records" | "Achievements" | "Games") =>
  page.getByRole("dialog").getByRole("radio", { name, exact: true }).check();

/** The board as a link writes it, with 0 for a cleared cell. */
export async function digits(page: Page) {
  return (await cells(page).allTextContents()).map((text) => text || "0").join("");
}

export const expectDigits = (page: Page, expected: string) => expect.poll(() => digits(page)).toBe(expected);

/** The index of the focused cell, or -1. */
export const cursor = (page: Page) => cells(page).evaluateAll((all) => all.findIndex((it) => it.matches(":focus")));

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Clicks through steps such as `0-9 add 20-29`. */
export async function play(page: Page, route: string) {
  for (const step of route.split(" ")) {
    if (step === "add") await button(page, "Add numbers").click();
    else for (const index of step.split("-")) await cells(page).nth(Number(index)).click();
  }
}

/** Asks for a hint and clears the pair that it shows. */
export async function clearHintedPair(page: Page) {
  const live = cells(page).filter({ hasText: /\d/ });
  const before = await live.count();
  await button(page, "Hint").click();
  await expect(hinted(page)).toHaveCount(2);
  for (const cell of await hinted(page).elementHandles()) await cell.click();
  await expect(live).toHaveCount(before - 2);
}

/** Follows hints to a win, and gives the figures of its card. */
export async function winByHints(page: Page) {
  const marked = page.locator("[data-hint]");
  while ((await board(page).getAttribute("data-state")) !== "won") {
    await press(page, "h");
    await expect(marked).not.toHaveCount(0);
    for (const target of await marked.elementHandles()) await target.click();
    await expect(marked).toHaveCount(0);
  }
  return page.getByRole("region", { name: "Board cleared" }).getByRole("definition");
}

/** In Settings, which must be open. */
export async function importFile(page: Page, content: string, outcome: string) {
  await page
    .getByLabel("Import backup")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) });
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(outcome);
}

/** Leaves no room, as another site on the origin might. */
export function fillStorage(page: Page) {
  return page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("another site", (localStorage.getItem("another site") ?? "") + "x".repeat(size));
      } catch {
        // Half as much may fit.
      }
    }
  });
}

export const freeStorage = (page: Page) => page.evaluate(() => localStorage.removeItem("another site"));

export const stored = (page: Page) => page.evaluate((): Record<string, string> => ({ ...localStorage }));

/** Replaces the storage from a page of the same origin where no game is running. */
export async function setStorage(page: Page, entries: Record<string, string>) {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }),
  );
  await page.goto("blank");
  await page.evaluate((entries) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, value);
  }, entries);
}

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** Collects what goes wrong in a page from now on: failed requests, exceptions, policy violations. */
export function watchForTrouble(page: Page) {
  const trouble: string[] = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("requestfailed", (request) => {
    // Leaving a page aborts what it was still loading.
    if (request.failure()?.errorText !== "net::ERR_ABORTED") trouble.push(`failed: ${request.url()}`);
  });
  return trouble;
}
