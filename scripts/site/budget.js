// Usage: node scripts/site/budget.js SITE
// Prints the gzipped bytes to the first digits and to a playable board, and fails if either passes its budget.
import { weighFirstBoard, weighFirstDigits, weighLaterPart } from "./weight.js";

const site = process.argv[2] ?? "dist";
const BUDGETS = [
  { goal: "the first digits", budget: 60_000, ...weighFirstDigits(site) },
  { goal: "the first playable board", budget: 400_000, ...weighFirstBoard(site) },
];

const column = (/** @type {number} */ bytes) => bytes.toLocaleString("en").padStart(9);

for (const { goal, budget, total, files } of BUDGETS) {
  for (const { path, bytes } of files) console.log(`${column(bytes)}  ${path}`);
  console.log(`${column(total)}  gzipped bytes to ${goal}, of ${budget.toLocaleString("en")} allowed\n`);
  if (total > budget) {
    console.error(`error: ${total - budget} bytes over the budget for ${goal}`);
    process.exitCode = 1;
  }
}
for (const { path, bytes } of weighLaterPart(site).files) console.log(`${column(bytes)}  ${path}, fetched after that`);
