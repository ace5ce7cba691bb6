// Usage: node scripts/site/shrink.js SITE
// Makes the page, its styles, its scripts and its wasm cheaper to download than Trunk leaves them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, serialize } from "parse5";
import { listFiles } from "./files.js";
import { attribute, dropSourceLayout, elements, remove, setText, text } from "./html.js";
import { minifyBootScript, minifyScript, minifyStyles } from "./minify.js";

const site = process.argv[2] ?? "dist";
const files = listFiles(site).map((path) => join(site, path));

for (const path of files.filter((path) => path.endsWith("_bg.wasm"))) {
  const scriptPath = path.replace(/_bg\.wasm$/, ".js");
  const { script, wasm } = withPlainNames(readFileSync(scriptPath, "utf8"), readFileSync(path));
  writeFileSync(scriptPath, minifyScript(script));
  writeFileSync(path, wasm);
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
