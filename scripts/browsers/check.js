// Usage: node scripts/browsers/check.js STYLE_SHEET...
// Checks that the oldest browsers in package.json can run the game and read these sheets, and
// that the README names them. ESLint checks the scripts against the same list.
import { readFileSync } from "node:fs";
import { OLDEST } from "./oldest.js";
import { checkStyles } from "./styles.js";
import { browsersWithout } from "./support.js";

/** What the wasm is compiled to, and what the page and the Rust call with no fallback. */
const NEEDED = [
  "webassembly.bulk-memory-operations",
  "webassembly.multi-value",
  "webassembly.non-trapping-float-to-int-conversions",
  "webassembly.reference-types",
  "webassembly.sign-extension-operations",
  "webassembly.BigInt-to-i64-integration",
  "http.headers.Content-Security-Policy.script-src.wasm-unsafe-eval",
  "html.elements.dialog",
  "html.global_attributes.inert",
  "api.Request.integrity",
  "api.ResizeObserver",
  "api.PointerEvent",
  "api.AudioContext",
  "javascript.builtins.Intl.PluralRules",
];

const problems = [];

for (const feature of NEEDED) {
  const browsers = browsersWithout(feature);
  if (!browsers) problems.push(`MDN has no feature ${feature}`);
  else if (browsers.length > 0) problems.push(`the game needs ${feature}, which is not in ${browsers.join(", ")}`);
}

for (const path of process.argv.slice(2)) {
  problems.push(...checkStyles(readFileSync(path, "utf8")).map(({ line, problem }) => `${path}:${line}: ${problem}`));
}

const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8").replace(/\s+/g, " ");
for (const { browser, version } of OLDEST) {
  const name = `${browser.replace("ios_saf", "iOS")} ${parseFloat(version)}`;
  if (!new RegExp(`\\b${name}\\b`, "i").test(readme)) problems.push(`README.md does not name ${name}`);
}

for (const problem of problems) console.error(`error: ${problem}`);
process.exitCode = problems.length > 0 ? 1 : 0;
