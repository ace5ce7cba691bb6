// Usage: node scripts/site/budget.js SITE
// Prints the gzipped bytes of the first digits, the app's wasm and the picture reader, and fails if one passes its budget.
import { weighApp, weighFirstDigits, weighReader } from "./weight.js";

const site = process.argv[2] ?? "dist";
const BUDGETS = [
  { goal: "the first digits", budget: 60_000, ...weighFirstDigits(site) },
  { goal: "the app's wasm", budget: 620_000, ...weighApp(site) },
  { goal: "the picture reader", budget: 250_000, ...weighReader(site) },
];

const column = (/** @type {number} */ bytes) => bytes.toLocaleString("en").padStart(9);

for (const { goal, budget, total, files } of BUDGETS) {
  for (const { path, bytes } of files) console.log(`${column(bytes)}  ${path}`);
  console.log(`${column(total)}  gzipped bytes for ${goal}, of ${budget.toLocaleString("en")} allowed\n`);
  if (total > budget) {
    console.error(`error: ${total - budget} bytes over the budget for ${goal}`);
    process.exitCode = 1;
  }
}
