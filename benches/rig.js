// What every benchmark needs: a phone, and a stopwatch inside its page.

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {{ browser: Browser, root: string, url: string, isBaseline: boolean, round: number }} Rig */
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
 * The same with its CPU slowed four times.
 * @param {Rig} rig
 * @param {import("@playwright/test").BrowserContextOptions} [options]
 */
export async function slowPhone(rig, options) {
  const { page, devtools } = await phone(rig, options);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return { page, devtools };
}

/** A screen with the solver's tools beside the board. */
export const DESKTOP = { viewport: { width: 1280, height: 800 }, isMobile: false };

/** The baseline fetches the second part of its app 0.6 s after it is ready. */
const SETTLING_MS = 1500;

/**
 * Waits for the whole app, so that no click is timed with a download in it.
 * @param {Page} page
 * @param {string} link
 */
export async function open(page, link) {
  await page.goto(link);
  await page.waitForSelector("html[data-ready]");
  await page.waitForTimeout(SETTLING_MS);
}

export const cell = (/** @type {number | string} */ index) => `[role=gridcell][data-index="${index}"]`;
export const control = (/** @type {string} */ key) => `[data-key=${key}]`;

/**
 * Clicks each element in turn, a frame apart, and waits until nothing matches `whilePresent`.
 * Gives the milliseconds from each click to the end of style and layout.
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
      const target = /** @type {HTMLElement | null} */ (document.querySelector(selector));
      if (!target) throw new Error(`nothing matches ${selector}`);
      // An event's time stamp is the true clock, whatever `hurryGameClock` does.
      const now = () => new Event("").timeStamp;
      let hasChanged = false;
      const observer = new MutationObserver(() => (hasChanged = true));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      const start = now();
      target.click();
      // The game's effects run as microtasks, and these turns outlast them.
      for (let turn = 0; turn < 50; turn++) await null;
      while (document.querySelector(whilePresent)) await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      times.push(now() - start);
      observer.disconnect();
      if (!hasChanged) throw new Error(`a click on ${selector} changed nothing`);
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
 * Has the page list, as `answersAfter`, how long after the last click each of the worker's messages of one kind came.
 * @param {Page} page
 * @param {number[]} kind The first bytes of such a message: the places of its variants in their enums.
 */
export function watchAnswers(page, kind) {
  return page.addInitScript((kind) => {
    /** @type {number[]} */
    const answersAfter = [];
    let clickedAt = 0;
    addEventListener("click", () => (clickedAt = performance.now()), true);
    Object.assign(window, { answersAfter });
    window.Worker = class extends Worker {
      /** @param {string | URL} address */
      constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => {
          if (kind.every((byte, at) => data[at] === byte)) answersAfter.push(performance.now() - clickedAt);
        });
      }
    };
  }, kind);
}

/**
 * The selectors that play a route such as `0-9 add 20-29`.
 * @param {string} route
 */
export const clicksOf = (route) => route.split(/[ -]/).map((it) => (it === "add" ? control("AddNumbers") : cell(it)));

/**
 * The size of the solver's wasm memory, which never shrinks.
 * @param {Page} page
 */
export async function workerMemory(page) {
  // The loader's second call gives back the running wasm.
  return Number(
    (await page.workers()[0]?.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)")) ?? 0,
  );
}
