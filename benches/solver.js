// The solver as a player meets it: through the page and the worker, in wasm.
import { startOracle } from "../scripts/lib/oracle.js";
import { seededPicker } from "../scripts/lib/random.js";
import { cell, control, ms, open, percentile, phone, row, spread, timeClicks } from "./rig.js";

const GAMES = 12;

/** @param {import("./rig.js").Rig} rig */
export async function solver(rig) {
  const { page } = await phone(rig, { viewport: { width: 1280, height: 800 }, isMobile: false });
  const [oracle, pick] = [startOracle(), seededPicker(1)];
  let workerBytes = 0;
  const ask = async (/** @type {string} */ key) => {
    const times = await timeClicks(page, [control(key)], ".searching");
    // The loader's second call gives back the running wasm.
    const bytes = await page.workers()[0]?.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
    workerBytes = Math.max(workerBytes, Number(bytes ?? 0));
    return times[0]?.laidOut ?? NaN;
  };

  const hints = [];
  for (const rows of [4, 6, 8, 10]) {
    const checks = [];
    let decided = 0;
    for (let game = 0; game < GAMES; game++) {
      const link = `?seed=bench-${game}&size=9x${rows}&difficulty=expert`;
      await open(page, link);
      let { pairs } = await oracle.tell(`open ${link}`);
      while (pairs.length > 0) {
        // Every third game asks for hints and goes its own way, so that each one takes a search.
        const time = await ask(game % 3 ? "Check" : "Hint");
        if (game % 3) checks.push(time);
        else hints.push(time);
        decided += Number(time < 1000 && /^(Yes|No):/.test(await page.locator("main [role=status]").innerText()));
        const pair = /** @type {number[]} */ (pick(pairs));
        await timeClicks(page, pair.map(cell));
        for (const index of pair) ({ pairs } = await oracle.tell(`tap ${index}`));
      }
    }
    const times = `median ${ms(percentile(checks, 50))}, slowest ${ms(percentile(checks, 100))}`;
    row(
      `Check in careless Expert games, 9×${rows}`,
      `${decided} of ${checks.length} decided within a second; ${times}`,
    );
  }
  oracle.stop();
  row("Hint in careless Expert games, none followed", spread(hints));

  const digits = [..."123456789"];
  const longest = [];
  for (const cells of [540, 1000, 1080]) {
    for (const rules of ["match", "classic"]) {
      await open(page, `?board=${Array.from({ length: cells }, () => pick(digits)).join("")}&mode=${rules}`);
      longest.push(await ask("Hint"));
    }
  }
  row(
    "First hint on 540 to 1,080 random digits",
    `median ${ms(percentile(longest, 50))}, slowest ${ms(percentile(longest, 100))}`,
  );
  row("The worker's memory at its largest", `${(workerBytes / 1e6).toFixed(0)} MB`);
}
