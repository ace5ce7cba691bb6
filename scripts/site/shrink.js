// Usage: node scripts/site/shrink.js SITE
// Makes the page, its styles and its scripts cheaper to download than Trunk leaves them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, serialize } from "parse5";
import { listFiles } from "./files.js";
import { attribute, dropSourceLayout, elements, remove, setText, text } from "./html.js";
import { minifyBootScript, minifyScript, minifyStyles } from "./minify.js";

const site = process.argv[2] ?? "dist";
const files = listFiles(site).map((path) => join(site, path));

for (const bindings of ["worker.js", "reader.js"].map((name) => join(site, name))) {
  writeFileSync(bindings, minifyScript(readFileSync(bindings, "utf8")));
}
for (const path of files.filter((path) => path.endsWith(".css"))) {
  writeFileSync(path, minifyStyles(readFileSync(path, "utf8")));
}
shrinkPage(join(site, "index.html"));

/** @param {string} path */
function shrinkPage(path) {
  const page = parse(readFileSync(path, "utf8"));
  // One sheet needs one hash in the security policy.
  const [first, ...others] = elements(page, "style");
  if (first) setText(first, minifyStyles([first, ...others].map(text).join("\n")));
  others.forEach(remove);
  for (const script of elements(page, "script").filter((it) => attribute(it, "type") !== "module")) {
    setText(script, minifyBootScript(text(script)));
  }
  dropSourceLayout(page);
  writeFileSync(path, serialize(page));
}
