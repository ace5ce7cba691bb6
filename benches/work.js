// The main thread's work for one tap.
import { routeOf } from "../scripts/lib/oracle.js";
import { cell, clicksOf, control, hurryGameClock, open, phone, slowPhone, timeClicks } from "./rig.js";
import { timing } from "./table.js";

/** @typedef {import("./rig.js").Rig} Rig */
/** @typedef {import("./rig.js").Page} Page */

const DEALS = 30;

const repeat = (/** @type {string} */ key, /** @type {number} */ count) => Array(count).fill(control(key));

/**
 * Every tap of a whole game at each level.
 * @param {Page} page
 * @param {string[]} levels
 */
export async function tapLargestBoards(page, levels) {
  const times = [];
  for (const level of levels) {
    const link = `?seed=taps&size=9x10&difficulty=${level}`;
    const route = await routeOf(link);
    await open(page, link);
    times.push(...(await timeClicks(page, clicksOf(route))));
  }
  return times;
}

/** @param {Rig} rig */
export async function taps(rig) {
  const { page } = await slowPhone(rig);
  return [timing("Tap on 9×10, slow", await tapLargestBoards(page, ["medium", "hard", "expert"]), 95)];
}

/** @param {Rig} rig */
export async function long(rig) {
  const { page } = await slowPhone(rig);
  await open(page, `?board=${"1928374655".repeat(108)}`);
  const onLongest = await timeClicks(page, [...Array(120).keys()].map(cell));
  const undos = await timeClicks(page, repeat("Undo", 40));

  // By Classic's rules these 540 digits have no pair, so an Add doubles them.
  await open(page, `?board=${"12".repeat(270)}&mode=classic`);
  const addsAndUndos = await timeClicks(page, Array(10).fill(["AddNumbers", "Undo"]).flat().map(control));
  const adds = addsAndUndos.filter((_, index) => index % 2 === 0);
  return [
    timing("Tap on 1,080 cells, slow", onLongest, 95),
    timing("Undo on 1,080 cells, slow", undos, 95),
    timing("Add from 540 to 1,080 cells, slow", adds, 95),
  ];
}

/** @param {Rig} rig */
export async function deal(rig) {
  const { page } = await phone(rig);
  await hurryGameClock(page);
  const figures = [];
  for (const level of ["easy", "medium", "hard", "expert"]) {
    await open(page, `?seed=deal&size=9x10&difficulty=${level}`);
    figures.push(timing(`New game on 9×10 ${level}`, await timeClicks(page, repeat("NewGame", DEALS)), 95));
  }

  const seeds = Array.from({ length: DEALS }, (_, index) => `${index.toString(36)}bench`);
  const links = (/** @type {string} */ mode) => seeds.map((seed) => `?mode=${mode}&seed=${seed}`);
  return [
    ...figures,
    timing("A run's first stage", await timeLinks(page, links("stages")), 95),
    timing("A study of the stream", await timeLinks(page, links("study")), 95),
  ];
}

/**
 * Follows links within the page, as Back and Forward do.
 * @param {Page} page
 * @param {string[]} links
 */
async function timeLinks(page, links) {
  await page.evaluate((links) => {
    for (const href of links) {
      const link = Object.assign(document.createElement("a"), { href, hidden: true });
      link.onclick = (event) => {
        event.preventDefault();
        history.pushState(null, "", href);
        dispatchEvent(new PopStateEvent("popstate"));
      };
      document.body.append(link);
    }
  }, links);
  const selectors = links.map((link) => `body > a[href="${link}"]`);
  return timeClicks(page, selectors);
}
