import { cell, control, hurryGameClock, open, phone } from "./rig.js";
import { count, size } from "./table.js";

/** @param {import("./rig.js").Rig} rig */
export async function memory(rig) {
  const { page, devtools } = await phone(rig);
  await hurryGameClock(page);
  await page.addInitScript(() => {
    addEventListener("TrunkApplicationStarted", (event) => Object.assign(window, Reflect.get(event, "detail")));
  });
  await open(page, "?seed=memory&size=9x4&difficulty=easy");

  const figures = [];
  let played = 0;
  for (const games of [100, 1000]) {
    await page.evaluate(playGames, { games: games - played, clicks: [cell(0), cell(1), control("NewGame")] });
    played = games;
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const after = `after ${games.toLocaleString("en")} new games`;
    figures.push(
      count(`DOM nodes ${after}`, nodes, `${jsEventListeners} listeners`),
      size(`JS heap ${after}`, usedSize),
      size(`Wasm memory ${after}`, Number(await page.evaluate("wasm.memory.buffer.byteLength"))),
    );
  }
  return figures;
}

/**
 * Runs in the page.
 * @param {{ games: number, clicks: string[] }} job
 */
async function playGames({ games, clicks }) {
  for (let game = 0; game < games; game++) {
    const link = location.search;
    for (const selector of clicks) {
      /** @type {HTMLElement} */ (document.querySelector(selector)).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (location.search === link) throw new Error("New game opened nothing");
  }
}
