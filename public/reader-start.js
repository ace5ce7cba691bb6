// Starts the picture reader's wasm. Unlike the stock loader, it tells the page at once when that fails.
/* global wasm_bindgen */
importScripts("reader.js");

// @ts-expect-error The imported script declares it.
wasm_bindgen({ module_or_path: "reader_bg.wasm" }).catch(() => postMessage("failed"));
