// The solver as a player meets it: through the page and the worker, in wasm.
import { startOracle } from "../scripts/lib/oracle.js";
import { seededPicker } from "../scripts/lib/random.js";
import { DESKTOP, cell, control, open, phone, timeClicks, workerMemory } from "./rig.js";
import { count, size, timing } from "./table.js";

const GAMES = 3;

/** @param {import("./rig.js").Rig} rig */
export async function solver(rig) {
  const { page } = await phone(rig, DESKTOP);
  const [oracle, pick] = [startOracle(), seededPicker(1)];
  let workerBytes = 0;
  const ask = async (/** @type {string} */ key) => {
    const times = await timeClicks(page, [control(key)], ".searching");
    workerBytes = Math.max(workerBytes, await workerMemory(page));
    return times[0] ?? NaN;
  };

  const [hints, checks] = /** @type {[number[], number[]]} */ ([[], []]);
  let decided = 0;
  for (const rows of [4, 6, 8, 10]) {
    for (let game = 0; game < GAMES; game++) {
      const link = `?seed=bench-${game}&size=9x${rows}&difficulty=expert`;
      await open(page, link);
      let { pairs } = await oracle.tell(`open ${link}`);
      while (pairs.length > 0) {
        // Every third game asks for hints and goes its own way, so that each one takes a search.
        const time = await ask(game % 3 ? "Check" : "Hint");
        if (game % 3) checks.push(time);
        else hints.push(time);
        const answer = await page.locator("main [role=status]").innerText();
        if (game % 3 && time < 1000 && /^(Yes|No):/.test(answer)) decided++;
        const pair = /** @type {number[]} */ (pick(pairs));
        await timeClicks(page, pair.map(cell));
        for (const index of pair) ({ pairs } = await oracle.tell(`tap ${index}`));
      }
    }
  }
  oracle.stop();

  const digits = [..."123456789"];
  const longest = [];
  for (const cells of [540, 1000, 1080]) {
    for (const rules of ["match", "classic"]) {
      await open(page, `?board=${Array.from({ length: cells }, () => pick(digits)).join("")}&mode=${rules}`);
      longest.push(await ask("Hint"));
    }
  }
  return [
    timing("Check in careless Expert games", checks),
    count("Checks decided within a second", decided, `of ${checks.length}`),
    timing("Hint in careless Expert games, none followed", hints),
    timing("First hint on 540 to 1,080 random digits", longest),
    size("The worker's memory at its largest", workerBytes),
  ];
}
