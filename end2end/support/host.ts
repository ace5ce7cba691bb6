import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "@playwright/test";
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
