import { weighFirstBoard } from "../scripts/site/weight.js";
import { ms, percentile, phone, row } from "./rig.js";

const RUNS = 7;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** @param {import("./rig.js").Rig} rig */
export async function load(rig) {
  row("Gzipped bytes to the first playable board", weighFirstBoard(rig.root).total.toLocaleString("en"));
  for (const [name, variant, locale] of [
    ["9×4 Easy, English", "size=9x4&difficulty=easy", "en-US"],
    ["9×10 Hard, German", "size=9x10&difficulty=hard", "de-DE"],
  ]) {
    const [cold, again] = /** @type {[Visit[], Visit[]]} */ ([[], []]);
    for (let run = 0; run < RUNS; run++) {
      const { page, devtools } = await phone(rig, { locale, serviceWorkers: "allow" });
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript(watchLoad);
      cold.push(await visit(page, `?seed=first${run}&${variant}`));
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      await page.goto("about:blank");
      again.push(await visit(page, `?seed=second${run}&${variant}`));
      await page.context().close();
    }
    row(`First playable board, cold: ${name}`, describe(cold));
    row(`The same on a second visit: ${name}`, describe(again));
  }
}

/** @typedef {{ playableAt: number, shift: number, fetched: number }} Visit */

/** Runs in the page, before any of its own code. */
function watchLoad() {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += Reflect.get(entry, "value");
  }).observe({ type: "layout-shift", buffered: true });
  const report = () => {
    const playableAt = performance.now();
    // Whatever moves just after the board has appeared counts too.
    setTimeout(() => console.info(JSON.stringify({ playableAt, shift })), 500);
  };
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(report));
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
}

/**
 * @param {import("./rig.js").Page} page
 * @param {string} link
 * @returns {Promise<Visit>}
 */
async function visit(page, link) {
  let fetched = 0;
  const count = (/** @type {import("@playwright/test").Response} */ response) =>
    void (fetched += Number(!response.fromServiceWorker()));
  page.on("response", count);
  // The page reports for itself: asking it would put Playwright's own scripts in its way.
  const [message] = await Promise.all([page.waitForEvent("console", (it) => it.type() === "info"), page.goto(link)]);
  const { playableAt, shift } = JSON.parse(message.text());
  page.off("response", count);
  return { playableAt, shift, fetched };
}

/** @param {Visit[]} visits */
function describe(visits) {
  const of = (/** @type {keyof Visit} */ key, /** @type {number} */ percent) =>
    percentile(
      visits.map((it) => it[key]),
      percent,
    );
  return `median ${ms(of("playableAt", 50))}, worst ${ms(of("playableAt", 100))}; layout shift ${of("shift", 100).toFixed(3)}; ${of("fetched", 100)} network requests`;
}
