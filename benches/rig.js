// What every benchmark needs: a phone, a stopwatch inside its page, and a row of the table.

/** @typedef {{ browser: import("@playwright/test").Browser, root: string, url: string }} Rig */
/** @typedef {import("@playwright/test").Page} Page */

/**
 * A page in a profile of its own.
 * @param {Rig} rig
 * @param {import("@playwright/test").BrowserContextOptions} [options]
 */
export async function phone({ browser, url }, options) {
  const device = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, locale: "en-US" };
  const context = await browser.newContext({ ...device, baseURL: url, serviceWorkers: "block", ...options });
  const page = await context.newPage();
  return { page, devtools: await context.newCDPSession(page) };
}

/**
 * @param {Page} page
 * @param {string} link
 */
export async function open(page, link) {
  await page.goto(link);
  await page.waitForSelector("html[data-ready]");
}

export const cell = (/** @type {number | string} */ index) => `[role=gridcell][data-index="${index}"]`;
export const control = (/** @type {string} */ key) => `[data-key=${key}]`;

/**
 * Clicks each element in turn, a frame apart, and waits until nothing matches `whilePresent`.
 * Gives the milliseconds from each click to the last change of the DOM, and to the end of layout.
 * @param {Page} page
 * @param {string[]} selectors
 * @param {string} [whilePresent]
 */
export function timeClicks(page, selectors, whilePresent = ":not(*)") {
  /** @param {{ selectors: string[], whilePresent: string }} job */
  const run = async ({ selectors, whilePresent }) => {
    const times = [];
    for (const selector of selectors) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const target = /** @type {HTMLElement} */ (document.querySelector(selector));
      // An event's time stamp is the true clock, whatever `hurryGameClock` does.
      const now = () => new Event("").timeStamp;
      let changedAt = 0;
      const observer = new MutationObserver(() => (changedAt = now()));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      const start = now();
      target.click();
      // The game's effects run as microtasks, and these turns outlast them.
      for (let turn = 0; turn < 50; turn++) await null;
      while (document.querySelector(whilePresent)) await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      times.push({ changed: changedAt - start, laidOut: now() - start });
      observer.disconnect();
      if (!changedAt) throw new Error(`a click on ${selector} changed nothing`);
    }
    return times;
  };
  return page.evaluate(run, { selectors, whilePresent });
}

/**
 * Puts the game's clock a second ahead at each click, so that it does not pace a run of new games.
 * @param {Page} page
 */
export function hurryGameClock(page) {
  return page.addInitScript(() => {
    const now = performance.now.bind(performance);
    let ahead = 0;
    addEventListener("click", () => (ahead += 1000), true);
    performance.now = () => now() + ahead;
  });
}

/**
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

export const ms = (/** @type {number} */ time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export const spread = (/** @type {number[]} */ times) =>
  `median ${ms(percentile(times, 50))}, p95 ${ms(percentile(times, 95))}`;

/** @param {{ changed: number, laidOut: number }[]} times */
export function clickFigures(times) {
  const [changed, laidOut] = [times.map((it) => it.changed), times.map((it) => it.laidOut)];
  return `${spread(changed)}; with layout ${spread(laidOut)}`;
}

/**
 * @param {string} measure
 * @param {string} figure
 */
export function row(measure, figure) {
  console.log(`| ${measure} | ${figure} |`);
}
