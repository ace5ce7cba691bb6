// Usage: node scripts/site/shrink.js SITE
// Makes the page's script and wasm cheaper to download than Trunk leaves them.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { integrityOf, listFiles } from "./files.js";

const site = process.argv[2] ?? "dist";
const read = (/** @type {string} */ path) => readFileSync(join(site, path));

const stem = listFiles(site)
  .find((path) => /^number-match-\w+\.js$/.test(path))
  ?.slice(0, -".js".length);
if (!stem) throw new Error(`${site} has no script from Trunk`);

const before = { script: read(`${stem}.js`), wasm: read(`${stem}_bg.wasm`) };
const renamed = withPlainNames(before.script.toString(), before.wasm);
const after = { ...renamed, script: transformSync(renamed.script, { minify: true, target: "es2022" }).code };

// Hosts may cache these files for ever, so other content needs another name.
const newStem = `number-match-${createHash("sha256").update(after.script).update(after.wasm).digest("hex").slice(0, 16)}`;
let page = read("index.html").toString().replaceAll(stem, newStem);
for (const [part, ending] of /** @type {const} */ ([
  ["script", ".js"],
  ["wasm", "_bg.wasm"],
])) {
  if (!page.includes(integrityOf(before[part]))) throw new Error(`index.html does not check ${stem}${ending}`);
  page = page.replace(integrityOf(before[part]), integrityOf(after[part]));
  rmSync(join(site, stem + ending));
  writeFileSync(join(site, newStem + ending), after[part]);
}
writeFileSync(join(site, "index.html"), page);

/**
 * wasm-bindgen ends each of some hundred import names in a hash, which gzip can do nothing with.
 * A padded number of the same length does the name's job, and no offset in the wasm moves.
 * @param {string} script
 * @param {Buffer} wasm
 */
function withPlainNames(script, wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const names = imports.map(({ name }) => name).filter((name) => /_[0-9a-f]{16}$/.test(name));
  const renamed = { script, wasm: Buffer.from(wasm) };
  for (const [index, name] of names.entries()) {
    const plain = index.toString(36).padStart(name.length, "_");
    renamed.wasm.write(plain, renamed.wasm.indexOf(name));
    renamed.script = renamed.script.replaceAll(name, plain);
  }
  return renamed;
}
