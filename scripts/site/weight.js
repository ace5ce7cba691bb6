import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "parse5";
import { listFiles } from "./files.js";
import { attribute, elements } from "./html.js";

const LOADING_LINKS = ["stylesheet", "preload", "modulepreload"];
const CSS_ADDRESS = /url\(\s*["']?(?!data:|#|%23)([^"')]+)/g;

/**
 * The files that the first playable board needs, with their gzipped sizes: the page, its styles
 * and what they use, its scripts, its wasm, which Trunk preloads, and the heaviest translation.
 * @param {string} site
 * @returns {{ total: number, files: { path: string, bytes: number }[] }}
 */
export function weighFirstBoard(site) {
  const read = (/** @type {string} */ path) => readFileSync(join(site, path));
  const page = parse(read("index.html").toString());
  const links = elements(page, "link").filter((link) => LOADING_LINKS.includes(attribute(link, "rel") ?? ""));
  const linked = [
    ...links.map((link) => attribute(link, "href")),
    ...elements(page, "script").map((script) => attribute(script, "src")),
  ].flatMap((address) => (address ? [posix.normalize(address)] : []));
  if (!linked.some((path) => path.endsWith(".wasm"))) throw new Error("index.html preloads no wasm to weigh");

  const usedByStyles = linked
    .filter((path) => path.endsWith(".css"))
    .flatMap((path) =>
      [...read(path).toString().matchAll(CSS_ADDRESS)].map(([, address = ""]) => posix.join(path, "..", address)),
    );

  const paths = new Set(["index.html", ...linked, ...usedByStyles]);
  const weigh = (/** @type {string} */ path) => ({ path, bytes: gzipSync(read(path)).length });
  const catalogues = listFiles(site)
    .filter((path) => path.startsWith("locales/"))
    .map(weigh);
  const files = [...[...paths].map(weigh), ...catalogues.sort((a, b) => b.bytes - a.bytes).slice(0, 1)];
  return { total: files.reduce((sum, { bytes }) => sum + bytes, 0), files };
}
