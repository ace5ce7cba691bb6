import { cell, control, hurryGameClock, open, phone, row, timeClicks } from "./rig.js";

/** @param {import("./rig.js").Rig} rig */
export async function memory(rig) {
  const { page, devtools } = await phone(rig);
  await hurryGameClock(page);
  await page.addInitScript(() => {
    addEventListener("TrunkApplicationStarted", (event) => Object.assign(window, Reflect.get(event, "detail")));
  });
  await open(page, "?seed=memory&size=9x6&difficulty=medium");

  let played = 0;
  for (const games of [50, 300, 550]) {
    for (; played < games; played++) await timeClicks(page, [cell(0), cell(1), control("NewGame")]);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = Number(await page.evaluate("wasm.memory.buffer.byteLength"));
    const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
    row(
      `After ${games} new games`,
      `${nodes} DOM nodes, ${jsEventListeners} listeners, JS heap ${megabytes(usedSize)}, wasm memory ${megabytes(wasm)}`,
    );
  }
}
