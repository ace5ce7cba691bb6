// Usage: node scripts/site/budget.js SITE
// Prints the gzipped bytes of the first playable board, and fails if they pass the budget.
import { weighFirstBoard } from "./weight.js";

const BUDGET = 250_000;

const { total, files } = weighFirstBoard(process.argv[2] ?? "dist");
const column = (/** @type {number} */ bytes) => bytes.toLocaleString("en").padStart(9);

for (const { path, bytes } of files) console.log(`${column(bytes)}  ${path}`);
console.log(`${column(total)}  gzipped bytes to the first playable board, of ${BUDGET.toLocaleString("en")} allowed`);
if (total > BUDGET) {
  console.error(`error: ${total - BUDGET} bytes over the budget`);
  process.exitCode = 1;
}
