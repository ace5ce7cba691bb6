import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "parse5";
import { listFiles, listLanguages } from "./files.js";
import { attribute, elements } from "./html.js";
import { READER_FILE } from "./release.js";

const LOADING_LINKS = ["stylesheet", "preload", "modulepreload"];

/** @typedef {{ total: number, files: { path: string, bytes: number }[] }} Weight In gzipped bytes. */

/**
 * The files that come before the first digits: the page, what it links, and the first board's wasm.
 * @param {string} site
 * @returns {Weight}
 */
export function weighFirstDigits(site) {
  const { linked, loaded } = filesOfPage(site);
  return sum([...linked, ...(loaded.firstBoard ? [loaded.firstBoard.address] : [])].map((path) => weigh(site, path)));
}

/**
 * The files that the first playable board needs: those, the app, and the heaviest translation.
 * @param {string} site
 * @returns {Weight}
 */
export function weighFirstBoard(site) {
  const { linked, loaded } = filesOfPage(site);
  const paths = [...linked, ...Object.values(loaded).map(({ address }) => address)];
  if (!paths.some((path) => path.endsWith(".wasm"))) throw new Error("index.html loads no wasm to weigh");
  // English is in the wasm.
  const translations = listLanguages(site)
    .filter((code) => code !== "en")
    .map((code) => weigh(site, `locales/${code}.json`))
    .sort((a, b) => b.bytes - a.bytes);
  return sum([...paths.map((path) => weigh(site, path)), ...translations.slice(0, 1)]);
}

/**
 * The app's wasm. The benchmarks' baseline has it in two files.
 * @param {string} site
 * @returns {Weight}
 */
export function weighApp(site) {
  const paths = listFiles(site).filter((path) => /^(number-match|later)-\w+\.wasm$/.test(path));
  if (paths.length === 0) throw new Error(`${site} has no app to weigh`);
  return sum(paths.map((path) => weigh(site, path)));
}

/**
 * The files that the first use of the picture reader fetches.
 * @param {string} site
 * @returns {Weight}
 */
export function weighReader(site) {
  return sum(listFiles(site).flatMap((path) => (READER_FILE.test(path) ? [weigh(site, path)] : [])));
}

/**
 * What the browser fetches as it reads the page, and what `public/load.js` fetches after.
 * @param {string} site
 * @returns {{ linked: string[], loaded: Record<string, { address: string }> }}
 */
function filesOfPage(site) {
  const page = parse(readFileSync(join(site, "index.html"), "utf8"));
  const scripts = elements(page, "script");
  const links = elements(page, "link").filter((link) => LOADING_LINKS.includes(attribute(link, "rel") ?? ""));
  const addresses = [...links.map((it) => attribute(it, "href")), ...scripts.map((it) => attribute(it, "src"))];
  return {
    linked: ["index.html", ...addresses.flatMap((address) => (address ? [posix.normalize(address)] : []))],
    loaded: JSON.parse(scripts.map((it) => attribute(it, "data-files")).find(Boolean) ?? "{}"),
  };
}

/**
 * @param {string} site
 * @param {string} path
 */
function weigh(site, path) {
  return { path, bytes: gzipSync(readFileSync(join(site, path))).length };
}

/** @param {Weight["files"]} files */
function sum(files) {
  return { total: files.reduce((total, { bytes }) => total + bytes, 0), files };
}
