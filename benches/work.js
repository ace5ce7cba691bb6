// The main thread's work for one tap.
import { routeOf } from "../scripts/lib/oracle.js";
import { manyResults } from "../scripts/lib/results.js";
import { cell, clickFigures, control, hurryGameClock, open, phone, row, timeClicks } from "./rig.js";

/** @typedef {import("./rig.js").Rig} Rig */

const repeat = (/** @type {string} */ key, /** @type {number} */ count) => Array(count).fill(control(key));

/** @param {Rig} rig */
async function slowPhone(rig) {
  const { page, devtools } = await phone(rig);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/**
 * Every tap of three whole games.
 * @param {import("./rig.js").Page} page
 */
async function tapLargestBoards(page) {
  const times = [];
  for (const level of ["medium", "hard", "expert"]) {
    const link = `?seed=taps&size=9x10&difficulty=${level}`;
    const route = await routeOf(link);
    await open(page, link);
    times.push(...(await timeClicks(page, route.split(/[ -]/).map(cell))));
  }
  return times;
}

/** @param {Rig} rig */
export async function taps(rig) {
  const page = await slowPhone(rig);
  row("Tap on 9×10, CPU slowed 4×", clickFigures(await tapLargestBoards(page)));

  await open(page, `?board=${"1928374655".repeat(108)}`);
  row("Tap on 1,080 cells, CPU slowed 4×", clickFigures(await timeClicks(page, [...Array(600).keys()].map(cell))));
  row("Undo on 1,080 cells, CPU slowed 4×", clickFigures(await timeClicks(page, repeat("Undo", 50))));

  // By Classic's rules these 540 digits have no pair, so an Add doubles them.
  await open(page, `?board=${"12".repeat(270)}&mode=classic`);
  const times = await timeClicks(page, Array(10).fill(["AddNumbers", "Undo"]).flat().map(control));
  row("Add numbers from 540 to 1,080 cells, CPU slowed 4×", clickFigures(times.filter((_, index) => index % 2 === 0)));
}

/** @param {Rig} rig */
export async function deal(rig) {
  const { page } = await phone(rig);
  await hurryGameClock(page);
  for (const level of ["easy", "medium", "hard", "expert"]) {
    await open(page, `?seed=deal&size=9x10&difficulty=${level}`);
    row(`New game on 9×10, deal included: ${level}`, clickFigures(await timeClicks(page, repeat("NewGame", 100))));
  }
}

/** @param {Rig} rig */
export async function statistics(rig) {
  const { page, devtools } = await phone(rig);
  await open(page, "./");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), manyResults(10_000));
  const times = [];
  for (let run = 0; run < 20; run++) {
    await open(page, "./");
    times.push(...(await timeClicks(page, [control("Statistics")])));
  }
  row("Opening the statistics with 10,000 results", clickFigures(times));
  const characters = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  row("Their storage, at two bytes a character", `${((2 * characters) / 1e6).toFixed(2)} MB`);

  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  row("Tap on 9×10 with 10,000 results, CPU slowed 4×", clickFigures(await tapLargestBoards(page)));
}
