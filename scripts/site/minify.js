// Minifies for the oldest supported browsers: fallbacks stay, and no newer syntax comes in.
import { transformSync } from "esbuild";
import { OLDEST } from "../browsers/oldest.js";

export const TARGETS = OLDEST.map(({ browser, version }) => browser.replace("ios_saf", "ios") + version);

/** @param {string} source */
export function minifyStyles(source) {
  return transformSync(source, { loader: "css", minify: true, target: TARGETS }).code.trim();
}

/**
 * @param {string} source
 * @param {import("esbuild").TransformOptions} [options]
 */
export function minifyScript(source, options) {
  return transformSync(source, { minify: true, target: TARGETS, ...options }).code.trim();
}

/**
 * boot.js tells far older browsers that they are too old, so they must be able to read it.
 * @param {string} source
 */
export function minifyBootScript(source) {
  return minifyScript(source, { target: "es2015", format: "iife" });
}
