// Usage: node benches/main.js SITE [PART...]
// NUMBER_MATCH_BASELINE names the site to compare with.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/lib/chromium.js";
import { startServer } from "../scripts/lib/server.js";
import { review, stages } from "./coach.js";
import { load } from "./load.js";
import { memory } from "./memory.js";
import { solver } from "./solver.js";
import { statistics, storage } from "./storage.js";
import { printHead, printRows } from "./table.js";
import { deal, taps } from "./work.js";

const PARTS = { load, taps, deal, solver, review, stages, statistics, storage, memory };
const NOT_COMPARED = ["review", "stages", "memory"];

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
  const figures = await run(part, root, false);
  printRows(figures, baseline && !NOT_COMPARED.includes(name) ? await run(part, baseline, true) : []);
}
await browser.close();

/**
 * @param {(rig: import("./rig.js").Rig) => Promise<import("./table.js").Figure[]>} part
 * @param {string} root
 * @param {boolean} isBaseline
 */
async function run(part, root, isBaseline) {
  const server = await startServer({ root, maxAge: 600 });
  const figures = await part({ browser, root, url: server.url, isBaseline });
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.close();
  return figures;
}
