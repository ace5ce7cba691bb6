import { integrityOf } from "./files.js";
import { addToHead, attribute, elements, text } from "./html.js";

/**
 * Gives a page a Content-Security-Policy: the site's own files, and by hash what is inline now.
 * @param {import("./html.js").Page} page
 */
export function addPolicy(page) {
  const scripts = hashes(elements(page, "script").map(text));
  const styles = hashes(elements(page, "style").map(text));
  const styleAttributes = hashes(elements(page).map((element) => attribute(element, "style") ?? ""));
  if (styleAttributes.length > 0) styles.push("'unsafe-hashes'", ...styleAttributes);

  const policy = [
    ["default-src", "'self'"],
    ["script-src", "'self'", "'wasm-unsafe-eval'", ...scripts],
    ["style-src", "'self'", ...styles],
    ["img-src", "'self'", "data:", "blob:"],
    ["object-src", "'none'"],
    ["base-uri", "'none'"],
    ["form-action", "'self'"],
  ];
  // A policy binds only what comes after it.
  addToHead(page, "first", "meta", {
    "http-equiv": "Content-Security-Policy",
    content: policy.map((directive) => directive.join(" ")).join("; "),
  });
}

/** @param {string[]} sources */
function hashes(sources) {
  return [...new Set(sources)].filter(Boolean).map((source) => `'${integrityOf(source)}'`);
}
