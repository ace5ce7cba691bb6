// Usage: node benches/main.js SITE [PART...]
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/lib/chromium.js";
import { startServer } from "../scripts/lib/server.js";
import { load } from "./load.js";
import { memory } from "./memory.js";
import { solver } from "./solver.js";
import { deal, statistics, taps } from "./work.js";

const PARTS = { load, taps, deal, solver, statistics, memory };

const [root = "dist", ...wanted] = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`error: ${unknown} is not one of ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}

const server = await startServer({ root, maxAge: 600 });
const browser = await chromium.launch({ executablePath: findChromium() });
console.log(`Chromium ${browser.version()} on ${cpus()[0]?.model}\n\n| Measure | Figure |\n|---|---|`);
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await part({ browser, root, url: server.url });
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
await server.close();
