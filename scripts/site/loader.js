// Usage: node scripts/site/loader.js SITE
// Puts public/load.js in place of Trunk's loader, which checks only the preloads against their
// hashes, and whose preloaded wasm Safari downloads a second time.
import { createHash } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { parse, serialize } from "parse5";
import { integrityOf, listFiles } from "./files.js";
import { addToHead, attribute, elements, remove, text } from "./html.js";
import { TARGETS } from "./minify.js";

const site = process.argv[2] ?? "dist";
const stem = listFiles(site)
  .find((path) => /^number-match-\w+\.js$/.test(path))
  ?.slice(0, -".js".length);
if (!stem) throw new Error(`${site} has no script from Trunk`);

const page = parse(readFileSync(join(site, "index.html"), "utf8"));
for (const element of [...elements(page, "script"), ...elements(page, "link")]) {
  if ((attribute(element, "href") ?? text(element)).includes(stem)) remove(element);
}

const files = {
  script: publish(`${stem}.js`, "number-match-HASH.js"),
  wasm: publish(`${stem}_bg.wasm`, "number-match-HASH_bg.wasm"),
  firstBoard: publish("first-board_bg.wasm", "first-board-HASH_bg.wasm"),
};
addToHead(page, "last", "script", { "data-files": JSON.stringify(files) }, bundleLoader());
writeFileSync(join(site, "index.html"), serialize(page));

/**
 * Names a file after its content, since hosts may cache it for ever.
 * @param {string} path
 * @param {string} pattern
 */
function publish(path, pattern) {
  const content = readFileSync(join(site, path));
  const address = pattern.replace("HASH", createHash("sha256").update(content).digest("hex").slice(0, 16));
  renameSync(join(site, path), join(site, address));
  return { address, integrity: integrityOf(content) };
}

/** The first board's bindings go inside it, which saves a request. */
function bundleLoader() {
  const bindings = resolve(site, "first-board.js");
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL("../../public/load.js", import.meta.url))],
    alias: { "first-board-bindings": bindings },
    // The bindings read it only when they are not handed their wasm.
    define: { "import.meta.url": "undefined" },
    bundle: true,
    minify: true,
    target: TARGETS,
    write: false,
  });
  rmSync(bindings);
  return outputFiles[0]?.text.trim();
}
