// Usage: node scripts/site/loader.js SITE PARTS
// Puts the files that scripts/lib/wasm.sh left in PARTS in place of Trunk's, and public/load.js in
// place of its loader, which checks only its preloads, and whose wasm Safari downloads twice.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { parse, serialize } from "parse5";
import { integrityOf, listFiles } from "./files.js";
import { addToHead, attribute, elements, remove, text } from "./html.js";
import { TARGETS } from "./minify.js";
import { withPlainNames } from "./names.js";

const TRUNKS_FILE = /number-match-\w+\.(js|wasm)/;
const SPLITTERS_FETCH = 'fetch(new URL("./split_later.wasm", import.meta.url))';

const [site = "dist", parts = "."] = process.argv.slice(2);
const part = (/** @type {string} */ name) => resolve(parts, name);

const page = parse(readFileSync(join(site, "index.html"), "utf8"));
for (const element of [...elements(page, "script"), ...elements(page, "link")]) {
  if (TRUNKS_FILE.test(attribute(element, "href") ?? text(element))) remove(element);
}
for (const path of listFiles(site).filter((path) => TRUNKS_FILE.test(path))) rmSync(join(site, path));

publishLaterPart();
const wasm = publishWasm("main", "number-match-HASH_bg.wasm");
const firstBoard = publishWasm("first-board", "first-board-HASH_bg.wasm");
const script = publish(bundle(part("main.js"), { format: "esm" }), "number-match-HASH.js");
const loader = bundle(fileURLToPath(new URL("../../public/load.js", import.meta.url)), {
  // Inside the loader, these bindings cost no request.
  alias: { "first-board-bindings": part("first-board.js") },
  // They read it only when they are not handed their wasm.
  define: { "import.meta.url": "undefined" },
});
// There it asks for the first board while most of the page is still on its way.
addToHead(page, "before styles", "script", { "data-files": JSON.stringify({ script, wasm, firstBoard }) }, loader);
writeFileSync(join(site, "index.html"), serialize(page));

/**
 * Names a file after its content, since hosts may cache it for ever.
 * @param {string | Buffer} content
 * @param {string} pattern
 */
function publish(content, pattern) {
  const address = pattern.replace("HASH", createHash("sha256").update(content).digest("hex").slice(0, 16));
  writeFileSync(join(site, address), content);
  return { address, integrity: integrityOf(content) };
}

/**
 * @param {string} stem The name that wasm-bindgen was given.
 * @param {string} pattern
 */
function publishWasm(stem, pattern) {
  const bindings = part(`${stem}.js`);
  const { script, wasm } = withPlainNames(readFileSync(bindings, "utf8"), readFileSync(part(`${stem}_bg.wasm`)));
  writeFileSync(bindings, script);
  return publish(wasm, pattern);
}

/** The app fetches this one for itself, through the splitter's script. */
function publishLaterPart() {
  const { address, integrity } = publish(readFileSync(part("split_later.wasm")), "later-HASH.wasm");
  const source = readFileSync(part("__wasm_split.js"), "utf8");
  if (!source.includes(SPLITTERS_FETCH)) throw new Error("the splitter's script does not fetch split_later.wasm");
  const checkedFetch = `fetch(new URL("${address}", import.meta.url), { integrity: "${integrity}" })`;
  writeFileSync(part("__wasm_split.js"), source.replace(SPLITTERS_FETCH, checkedFetch));
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  const built = buildSync({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: TARGETS,
    write: false,
  });
  return built.outputFiles.map((file) => file.text.trim()).join();
}
