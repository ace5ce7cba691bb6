// Loads the game: on a first visit the first board, and then the app. Only scripts/build puts it in the page.
import { wantsFirstBoard, showFirstBoard } from "./first-board.js";

/** The app does not wait longer than this for the first board. */
const PATIENCE_MS = 3000;

/** @typedef {{ address: string, integrity: string }} SiteFile */
/** @type {{ script: SiteFile, wasm: SiteFile, firstBoard: SiteFile }} */
const files = JSON.parse(document.currentScript?.dataset.files ?? "");

/** @param {SiteFile} file */
const fetchChecked = ({ address, integrity }) => fetch(address, { integrity });

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * `import()` cannot check a hash. A script tag can, and leaves the module for `import()` to find.
 * @param {SiteFile} file
 */
async function importChecked({ address, integrity }) {
  const script = Object.assign(document.createElement("script"), { type: "module", src: address, integrity });
  await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  return import(script.src);
}

// boot.js reports whatever this throws.
async function load() {
  if (wantsFirstBoard()) {
    // The app waits its turn, so that the two do not share a slow line. It can do without the first board.
    const shown = showFirstBoard(fetchChecked(files.firstBoard), parsed).catch(() => {});
    await Promise.race([shown, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }
  dispatchEvent(new Event("number-match:loading"));
  const [response, bindings] = await Promise.all([fetchChecked(files.wasm), importChecked(files.script), parsed]);
  const wasm = await bindings.default({ module_or_path: response });
  dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
}

if (!("unsupported" in document.documentElement.dataset)) void load();
