// Asks MDN's compatibility data what the oldest supported browsers can do.
import { createRequire } from "node:module";
import { OLDEST } from "./oldest.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Identifier */

/** @type {Identifier} */
const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * The oldest browsers that lack a feature, or `undefined` if MDN has no such feature.
 * @param {string} feature A path such as `css.selectors.has`.
 */
export function browsersWithout(feature) {
  const entry = feature.split(".").reduce((/** @type {Identifier | undefined} */ node, key) => node?.[key], DATA);
  const support = entry?.__compat?.support;
  if (!support) return undefined;
  return OLDEST.filter(({ browser, version }) => {
    const name = /** @type {keyof typeof support} */ (browser.replace("ios_saf", "safari_ios"));
    return ![support[name] ?? []].flat().some((statement) => holdsAt(statement, parseFloat(version)));
  }).map(({ browser, version }) => `${browser} ${version}`);
}

/**
 * @param {import("@mdn/browser-compat-data").SimpleSupportStatement} statement
 * @param {number} version
 */
function holdsAt({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  const isReached = (/** @type {unknown} */ since) => parseFloat(String(since).replace("≤", "")) <= version;
  return !flags && !prefix && !alternative_name && isReached(version_added) && !isReached(version_removed);
}
