// Loads the game: on a first visit the first board, and then the app. Only scripts/build puts it in the page.
import { wantsFirstBoard, showFirstBoard } from "./first-board.js";

/** The app does not wait longer than this for the first board. */
const PATIENCE_MS = 3000;

/** @typedef {{ address: string, integrity: string }} SiteFile */
/** @type {{ script: SiteFile, wasm: SiteFile, styles: SiteFile, firstBoard: SiteFile }} */
const files = JSON.parse(document.currentScript?.dataset.files ?? "");
/** @type {Record<string, Record<string, string>>} The frame's texts, by language and key. */
const words = JSON.parse(document.currentScript?.dataset.words ?? "");
const root = document.documentElement;

/** @param {SiteFile} file */
const fetchChecked = ({ address, integrity }) => fetch(address, { integrity });

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * @param {"script" | "link"} tag
 * @param {Record<string, string>} properties
 */
const loadInHead = (tag, properties) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror })),
  );

/**
 * `import()` cannot check a hash. A script tag can, and leaves the module for `import()` to find.
 * @param {SiteFile} file
 */
async function importChecked({ address, integrity }) {
  await loadInHead("script", { type: "module", src: address, integrity });
  return import(new URL(address, location.href).href);
}

/**
 * Once the page is parsed, so that they come after the frame's own styles.
 * @param {SiteFile} file
 */
const addStyles = ({ address, integrity }) =>
  parsed.then(() => loadInHead("link", { rel: "stylesheet", href: address, integrity }));

// boot.js reports whatever this throws.
async function load() {
  if (wantsFirstBoard()) {
    // The app waits its turn, so that the two do not share a slow line. It can do without the first board.
    const translated = words[root.dataset.firstLanguage ?? ""] ?? {};
    const shown = showFirstBoard(fetchChecked(files.firstBoard), parsed, translated).catch(() => {});
    await Promise.race([shown, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
  dispatchEvent(new Event("number-match:loading"));
  const [response, bindings] = await Promise.all([
    fetchChecked(files.wasm),
    importChecked(files.script),
    addStyles(files.styles),
  ]);
  const wasm = await bindings.default({ module_or_path: response });
  dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
}

if (!("unsupported" in root.dataset)) void load();
