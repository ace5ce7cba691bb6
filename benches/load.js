// A first and a second visit on the slow profile.
import { weighApp, weighFirstBoard, weighFirstDigits } from "../scripts/site/weight.js";
import { slowPhone } from "./rig.js";
import { count, size, timing } from "./table.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** @type {[link: (run: number) => string, locale: string][]} A bare link, the slowest deal, and a translation. */
const LINKS = [
  [() => "./", "en-US"],
  [(run) => `?seed=load${run}&size=9x10&difficulty=expert&v=2`, "en-US"],
  [(run) => `?daily=2024-03-${String(1 + 7 * (run % 5)).padStart(2, "0")}`, "de-DE"],
];

/** @param {import("./rig.js").Rig} rig */
export async function load(rig) {
  const visits = [];
  for (const [link, locale] of LINKS) {
    const { page, devtools } = await slowPhone(rig, { locale, serviceWorkers: "allow" });
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await page.addInitScript(watchLoad);
    const cold = await visit(page, link(rig.round));
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.goto("about:blank");
    const second = await visit(page, link(rig.round + 1));
    await page.context().close();
    visits.push({ cold, second });
  }
  const [cold, second] = [visits.map((it) => it.cold), visits.map((it) => it.second)];
  return [
    size("The app's wasm, gzipped", weighApp(rig.root).total),
    size("Gzipped bytes to the first digits", weighFirstDigits(rig.root).total),
    size("Gzipped bytes to the controls", weighFirstBoard(rig.root).total),
    timing(
      "First digits, cold, slow",
      cold.map((it) => it.digitsAt),
    ),
    timing(
      "Controls ready, cold, slow",
      cold.map((it) => it.playableAt),
    ),
    timing(
      "Second visit, slow",
      second.map((it) => it.playableAt),
    ),
    count("Network requests on a second visit, at most", Math.max(...second.map((it) => it.fetched))),
    count("Layout shift in thousandths, at most", 1000 * Math.max(...[...cold, ...second].map((it) => it.shift))),
  ];
}

/** Runs in the page, before any of its own code. */
function watchLoad() {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += Reflect.get(entry, "value");
  }).observe({ type: "layout-shift", buffered: true });

  /**
   * The end of the first frame in which something matches.
   * @param {string} selector
   * @returns {Promise<number>}
   */
  const shownAt = (selector) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
    });
  const moments = [shownAt("[data-testid=first-board], [data-ready]"), shownAt("[data-ready]")];
  void Promise.all(moments).then(([digitsAt, playableAt]) => {
    // Whatever moves just after the board has appeared counts too.
    setTimeout(() => console.info(JSON.stringify({ digitsAt, playableAt, shift })), 500);
  });
}

/**
 * @param {import("./rig.js").Page} page
 * @param {string} link
 * @returns {Promise<{ digitsAt: number, playableAt: number, shift: number, fetched: number }>}
 */
async function visit(page, link) {
  let fetched = 0;
  const tally = (/** @type {import("@playwright/test").Response} */ response) =>
    void (fetched += Number(!response.fromServiceWorker()));
  page.on("response", tally);
  // The page reports for itself: asking it would put Playwright's own scripts in its way.
  const [message] = await Promise.all([page.waitForEvent("console", (it) => it.type() === "info"), page.goto(link)]);
  page.off("response", tally);
  return { ...JSON.parse(message.text()), fetched };
}
