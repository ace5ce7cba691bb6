// Usage: node scripts/site/loader.js SITE
// Names the page's wasm, bindings and styles after their content, and puts public/load.js in place
// of Trunk's loader, which checks only its preloads, and whose wasm Safari downloads twice.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { parse, serialize } from "parse5";
import { integrityOf, listLanguages } from "./files.js";
import { addToHead, attribute, elements, remove, text } from "./html.js";
import { TARGETS } from "./minify.js";

const site = process.argv[2] ?? "dist";
const built = (/** @type {string} */ name) => resolve(site, name);

const page = parse(readFileSync(join(site, "index.html"), "utf8"));
for (const element of [...elements(page, "script"), ...elements(page, "link")]) {
  if (/number-match(\.js|_bg\.wasm)|snippets\//.test(attribute(element, "href") ?? text(element))) remove(element);
}

const wasm = publish(readFileSync(built("number-match_bg.wasm")), "number-match-HASH_bg.wasm");
const firstBoard = publish(readFileSync(built("first-board_bg.wasm")), "first-board-HASH_bg.wasm");
const script = publish(bundle(built("number-match.js"), { format: "esm" }), "number-match-HASH.js");
const styles = publish(takeLinkedStyles(), "number-match-HASH.css");
const loader = bundle(fileURLToPath(new URL("../../public/load.js", import.meta.url)), {
  // Inside the loader, these bindings cost no request.
  alias: { "first-board-bindings": built("first-board.js") },
  // They read it only when they are not handed their wasm.
  define: { "import.meta.url": "undefined" },
});
const data = {
  "data-files": JSON.stringify({ script, wasm, styles, firstBoard }),
  "data-words": JSON.stringify(translateFrame()),
};
// There it asks for the first board while most of the page is still on its way.
addToHead(page, "before styles", "script", data, loader);
writeFileSync(join(site, "index.html"), serialize(page));
rmSync(built("snippets"), { recursive: true });
for (const name of ["number-match", "first-board"]) {
  rmSync(built(`${name}.js`));
  rmSync(built(`${name}_bg.wasm`));
}

/** Takes out the sheets that the frame does without, and joins them. */
function takeLinkedStyles() {
  const links = elements(page, "link").filter((link) => attribute(link, "rel") === "stylesheet");
  const paths = links.map((link) => built(attribute(link, "href") ?? ""));
  const sheets = paths.map((path) => readFileSync(path, "utf8"));
  links.forEach(remove);
  for (const path of paths) rmSync(path);
  return sheets.join("");
}

/** The frame's texts in each language but English, so that the first board waits for no catalogue. */
function translateFrame() {
  const frame = elements(page).filter((element) => attribute(element, "id") === "frame");
  const keys = frame.flatMap((it) => elements(it)).flatMap((element) => attribute(element, "data-text") ?? []);
  const translate = (/** @type {string} */ code) => {
    const catalogue = JSON.parse(readFileSync(built(`locales/${code}.json`), "utf8"));
    return [code, Object.fromEntries(keys.map((key) => [key, catalogue[key]]))];
  };
  return Object.fromEntries(
    listLanguages(site)
      .filter((code) => code !== "en")
      .map(translate),
  );
}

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
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: TARGETS,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join();
}
