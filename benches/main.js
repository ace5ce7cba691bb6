// Usage: node benches/main.js SITE [PART...]
// NUMBER_MATCH_BASELINE names the site to compare with.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/lib/chromium.js";
import { startServer } from "../scripts/lib/server.js";
import { review, stageReview, traps } from "./coach.js";
import { load } from "./load.js";
import { memory } from "./memory.js";
import { picture } from "./picture.js";
import { solver } from "./solver.js";
import { stages } from "./stages.js";
import { statistics, storage } from "./storage.js";
import { pool, printHead, printRows } from "./table.js";
import { deal, long, taps } from "./work.js";

/** @typedef {import("./rig.js").Rig} Rig */
/** @typedef {import("./table.js").Figure} Figure */

const PARTS = {
  load,
  taps,
  long,
  deal,
  solver,
  review,
  traps,
  stages,
  stageReview,
  picture,
  statistics,
  storage,
  memory,
};
/** The two builds take turns, so that a slow spell of the machine falls on both. */
const ROUNDS = new Map(Object.entries({ load: 3, taps: 3, long: 3, deal: 3, statistics: 3 }));

const [root = "dist", ...wanted] = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`error: ${unknown} is not one of ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}

const baseline = process.env.NUMBER_MATCH_BASELINE;
const browser = await chromium.launch({ executablePath: findChromium() });
console.log(`Chromium ${browser.version()} on ${cpus()[0]?.model}\n`);
printHead();
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const [ours, theirs] = /** @type {[Figure[][], Figure[][]]} */ ([[], []]);
  for (let round = 0; round < (ROUNDS.get(name) ?? 1); round++) {
    ours.push(await run(part, { root, round, isBaseline: false }));
    if (baseline) theirs.push(await run(part, { root: baseline, round, isBaseline: true }));
  }
  printRows(pool(ours), pool(theirs));
}
await browser.close();

/**
 * @param {(rig: Rig) => Promise<Figure[]>} part
 * @param {Omit<Rig, "browser" | "url">} turn
 */
async function run(part, turn) {
  const server = await startServer({ root: turn.root, maxAge: 600 });
  const figures = await part({ ...turn, browser, url: server.url });
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.close();
  return figures;
}
