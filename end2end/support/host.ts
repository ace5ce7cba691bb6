import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test as base, type Page } from "@playwright/test";
import { startServer } from "../../scripts/lib/server.js";
import { stampRelease } from "../../scripts/site/release.js";
import { SITE } from "./serve-site.ts";

/** A static host of the test's own, to publish to and to switch off. */
export interface Host {
  root: string;
  url: string;
  stop(): Promise<void>;
  /** Puts a copy of the site in `folder`, as a release whose `edition.txt` holds `edition`. */
  publish(folder: string, edition: string): { url: string; release: string };
}

export const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  async host({}, use) {
    const root = mkdtempSync(join(tmpdir(), "number-match-"));
    // Ten minutes, as on GitHub Pages: long enough for the HTTP cache to hold stale files.
    const { url, close } = await startServer({ root, maxAge: 600 });
    const publish = (folder: string, edition: string) => {
      const site = join(root, folder);
      cpSync(SITE, site, { recursive: true });
      writeFileSync(join(site, "edition.txt"), edition);
      writeFileSync(join(site, "edition.js"), 'fetch("edition.txt").then((r) => r.text()).then(postMessage);');
      return { url: url + folder, release: stampRelease(site) };
    };
    await use({ root, url, stop: close, publish });
    await close();
    rmSync(root, { recursive: true });
  },
});

/** Opens an address and waits for the game. */
export async function openGame(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator("html")).toHaveAttribute("data-ready");
}

export const digits = (page: Page) => page.getByRole("grid").getByRole("gridcell").allTextContents();

/** Asks for a hint and clears the pair that it shows. */
export async function clearHintedPair(page: Page) {
  const live = page.getByRole("gridcell").filter({ hasText: /\d/ });
  const before = await live.count();
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  const hinted = page.locator('[role="gridcell"][data-hint]');
  await expect(hinted).toHaveCount(2);
  for (const cell of await hinted.elementHandles()) await cell.click();
  await expect(live).toHaveCount(before - 2);
}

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
