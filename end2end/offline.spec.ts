import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { clearHintedPair, digits, openGame, watchForTrouble } from "./support/game.ts";
import { test, type Host } from "./support/host.ts";

test.use({ serviceWorkers: "allow" });

const FOLDER = "games/puzzle/";
const PUZZLE = "?seed=offline&size=9x6&difficulty=hard";

/** One visit: opens the game and stays until its own service worker has taken over. */
async function visit(page: Page, url: string, query = "") {
  await openGame(page, url + query);
  await page.waitForFunction((script) => {
    const { controller } = navigator.serviceWorker;
    return controller?.scriptURL === script && controller.state === "activated";
  }, `${url}sw.js`);
}

/** Stops the server and empties the HTTP cache, which leaves only the service worker to answer. */
async function goOffline(page: Page, host: Host) {
  await host.stop();
  await expect(fetch(host.url)).rejects.toThrow();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

const updateButton = (page: Page) => page.getByRole("alert").getByRole("button", { name: "Update", exact: true });

/** Returns to the tab, which looks for a release. A page only just loaded may not be listening yet. */
async function awaitOffer(page: Page) {
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(updateButton(page)).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
}

async function update(page: Page) {
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  await expect(page.locator("html")).toHaveAttribute("data-ready");
}

/** The page is of this release, and so is a file that it, or a worker that it starts, loads now. */
async function expectRelease(page: Page, release: string, edition: string) {
  await expect(page.locator('meta[name="release"]')).toHaveAttribute("content", release);
  const loaded = await page.evaluate(async () => ({
    byPage: await (await fetch("edition.txt")).text(),
    byWorker: await new Promise((resolve, reject) => {
      Object.assign(new Worker("edition.js"), { onmessage: (e: MessageEvent) => resolve(e.data), onerror: reject });
    }),
  }));
  expect(loaded).toEqual({ byPage: edition, byWorker: edition });
}

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

for (const [place, folder] of [
  ["at the root", ""],
  ["under a sub-path", FOLDER],
]) {
  test.describe(`after one visit, with the server down, ${place}`, () => {
    let url: string;
    let trouble: string[];

    test.beforeEach(async ({ page, host }) => {
      ({ url } = host.publish(folder, "first"));
      await visit(page, url);
      await goOffline(page, host);
      trouble = watchForTrouble(page);
    });

    test.afterEach(() => expect(trouble).toEqual([]));

    test("a new seed link and every mode play", async ({ page }) => {
      for (const query of [PUZZLE, "?mode=classic", "?daily=2024-03-04", "?board=190000055"]) {
        await openGame(page, url + query);
        await clearHintedPair(page);
      }
      await openGame(page, `${url}index.html?mode=ten`);
      for (const cell of [0, 3, 1, 2, 4, 5]) await page.getByRole("gridcell").nth(cell).click();
      await expect(page.getByTestId("score")).toHaveText("300");
    });

    test("the solver's worker loads", async ({ page }) => {
      const solver = page.waitForResponse(/worker.*\.wasm/);
      await openGame(page, `${url}?mode=classic`);
      await clearHintedPair(page);
      expect((await solver).ok()).toBe(true);
    });

    test("every language loads", async ({ page }) => {
      const texts = new Set<string>();
      for (const language of ["en", "es", "fr", "de", "it", "pt"]) {
        await openGame(page, `${url}${PUZZLE}&lang=${language}`);
        await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${language}`));
        texts.add((await page.getByRole("button").allTextContents()).join());
      }
      expect(texts.size).toBe(6);
    });

    test("the guide reads, pictures included", async ({ page }) => {
      for (const [path, language] of [
        ["guide/", "en"],
        ["guide/es/?utm_source=friend", "es"],
        ["guide/how-it-works", "en"],
      ]) {
        await page.goto(url + path);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
        await page.evaluate(() =>
          Promise.all([...document.images].map((image) => Object.assign(image, { loading: "eager" }).decode())),
        );
      }
    });
  });
}

test.describe("a new release", () => {
  test("is offered, waits for consent and keeps the game in progress", async ({ page, host }) => {
    const first = host.publish(FOLDER, "first");
    await visit(page, first.url, PUZZLE);
    const start = await digits(page);
    await clearHintedPair(page);
    const played = await digits(page);
    await expect(updateButton(page)).toBeHidden();

    const second = host.publish(FOLDER, "second");
    await awaitOffer(page);
    await expectRelease(page, first.release, "first");

    await page.reload();
    await expect(updateButton(page)).toBeVisible();
    await expectRelease(page, first.release, "first");

    await goOffline(page, host);
    await update(page);
    await expectRelease(page, second.release, "second");
    await expect(updateButton(page)).toBeHidden();
    expect(await digits(page)).toEqual(played);
    await page.getByRole("button", { name: "Undo", exact: true }).click();
    await expect.poll(() => digits(page)).toEqual(start);
  });

  test("leaves another tab on its own release until that one updates too", async ({ page, context, host }) => {
    const first = host.publish(FOLDER, "first");
    await visit(page, first.url, PUZZLE);
    host.publish(FOLDER, "second");
    // Offered first: a newly started Chromium that gets a second tab at once can put off looking.
    await awaitOffer(page);
    const behind = await context.newPage();
    await visit(behind, first.url, "?mode=classic");
    await page.bringToFront();
    await update(page);
    await expectRelease(behind, first.release, "first");

    const latest = host.publish(FOLDER, "third");
    await awaitOffer(page);
    await update(page);
    await expectRelease(page, latest.release, "third");

    // Browsers stop an idle service worker, and it forgets whatever it held in memory.
    const devtools = await context.newCDPSession(page);
    await devtools.send("ServiceWorker.enable");
    await devtools.send("ServiceWorker.stopAllWorkers");
    await behind.bringToFront();
    await expectRelease(behind, first.release, "first");
    await clearHintedPair(behind);

    await update(behind);
    await expectRelease(behind, latest.release, "third");

    // Once the game's last tab has closed, only the latest release is kept.
    const outside = await context.newPage();
    await outside.goto(`${host.url}elsewhere`);
    await Promise.all([page.close(), behind.close()]);
    await expect.poll(() => cacheNames(outside)).toEqual([expect.stringContaining(latest.release)]);
    await goOffline(outside, host);
    await openGame(outside, latest.url);
    await expectRelease(outside, latest.release, "third");
  });

  for (const [fault, spoil] of [
    ["is missing", (file: string) => rmSync(file)],
    ["is still the old one", (file: string) => writeFileSync(file, "first")],
  ] as const) {
    test(`is not taken while one of its files ${fault}`, async ({ page, host }) => {
      const first = host.publish(FOLDER, "first");
      await visit(page, first.url);

      host.publish(FOLDER, "second");
      spoil(join(host.root, FOLDER, "edition.txt"));
      const outcome = await page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        const found = new Promise((resolve) => {
          registration.onupdatefound = () => {
            const worker = registration.installing!;
            worker.onstatechange = () => resolve(worker.state);
          };
        });
        await registration.update();
        return found;
      });
      expect(outcome).toBe("redundant");
      await expect(updateButton(page)).toBeHidden();
      await openGame(page, first.url);
      await expectRelease(page, first.release, "first");

      const third = host.publish(FOLDER, "third");
      await awaitOffer(page);
      await update(page);
      await expectRelease(page, third.release, "third");
    });
  }
});

test("the picture reader is stored on its first use, and then with each release", async ({ page, host }) => {
  const storedFiles = (release: string) =>
    page.evaluate(async (release) => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(release))!);
      return (await cache.keys()).flatMap(({ url }) => /\/(reader[^/]*)$/.exec(url)?.[1] ?? []).sort();
    }, release);
  const readerFiles = ["reader-start.js", "reader.js", "reader_bg.wasm"];

  const first = host.publish(FOLDER, "first");
  await visit(page, first.url);
  expect(await storedFiles(first.release)).toEqual([]);

  // From here on, the first release's service worker answers for the others.
  const second = host.publish(FOLDER, "second");
  await awaitOffer(page);
  await update(page);
  expect(await storedFiles(second.release)).toEqual([]);
  await page.evaluate(() => void new Worker("reader-start.js"));
  await expect.poll(() => storedFiles(second.release)).toEqual(readerFiles);

  const third = host.publish(FOLDER, "third");
  await awaitOffer(page);
  await goOffline(page, host);
  await update(page);
  expect(await storedFiles(third.release)).toEqual(readerFiles);
  expect(await page.evaluate(async () => (await fetch("reader_bg.wasm")).ok)).toBe(true);
});

test("two copies and another site share an origin in peace", async ({ page, host }) => {
  const outer = host.publish("", "outer");
  const inner = host.publish(FOLDER, "inner");
  await visit(page, outer.url);
  await page.evaluate(() => caches.open("another site"));
  await visit(page, inner.url);
  await expect(updateButton(page)).toBeHidden();

  const newOuter = host.publish("", "new outer");
  await openGame(page, outer.url);
  await awaitOffer(page);
  await update(page);

  await goOffline(page, host);
  await openGame(page, outer.url);
  await expectRelease(page, newOuter.release, "new outer");
  await openGame(page, inner.url);
  await expectRelease(page, inner.release, "inner");
  expect(await cacheNames(page)).toContain("another site");
});

test("offline play comes back after another site empties the caches", async ({ page, host }) => {
  const { url, release } = host.publish(FOLDER, "first");
  await visit(page, url);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

  await openGame(page, url);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("edition.txt")))).toBe(true);
  await goOffline(page, host);
  await openGame(page, url);
  await expectRelease(page, release, "first");
});

test("no service worker is registered before the game is up", async ({ page, host }) => {
  const { url } = host.publish(FOLDER, "first");
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (...details) => {
      Object.assign(window, { cellsAtRegistration: document.querySelectorAll('[role="gridcell"]').length });
      return register(...details);
    };
  });
  await visit(page, url, PUZZLE);
  expect(await page.evaluate("cellsAtRegistration")).toBe(54);
});

test("the manifest makes the game installable from its own folder", async ({ page, context, host }) => {
  const { url } = host.publish(FOLDER, "first");
  await visit(page, url);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: url, scope: url });
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser profile is a private one, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const icons: { src: string; sizes: string; purpose?: string }[] = JSON.parse(data!).icons;
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of icons) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});
