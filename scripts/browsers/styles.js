// Finds CSS that one of the oldest browsers would drop, with nothing in its place. Stock linters
// know features only: not whether a fallback is there, nor that `var()` defeats one.
import { find, generate, parse, walk } from "css-tree";
import { browsersWithout } from "./support.js";

/** @typedef {import("css-tree").CssNode} CssNode */

/** Properties that only polish: a browser that ignores them shows a usable page. */
const OPTIONAL =
  /^(initial-letter|text-wrap|scrollbar-|overscroll-|overflow-anchor|forced-color-|text-size-|content-visibility)/;
/** MDN marks these for gaps that do not concern us, or esbuild adds the prefix that they need. */
const COVERED = /^(-webkit-|font-family|cursor|resize|user-select|mask|backdrop-filter|hyphens|print-color-adjust)/;

/** MDN's names, where they are not the function's or unit's own. */
const TYPES = /** @type {const} */ ([
  [/^d(vh|vw|vmin|vmax|vi|vb)$/, "length.viewport_percentage_units_dynamic"],
  [/^s(vh|vw|vmin|vmax|vi|vb)$/, "length.viewport_percentage_units_small"],
  [/^l(vh|vw|vmin|vmax|vi|vb)$/, "length.viewport_percentage_units_large"],
  [/^cq/, "length.container_query_length_units"],
  [/^linear$/, "easing-function.linear-function"],
]);
const FUNCTION_GROUPS = ["", "color.", "gradient.", "basic-shape."];

/**
 * @param {string} source
 * @returns {{ line: number, problem: string }[]}
 */
export function checkStyles(source) {
  /** @type {ReturnType<typeof checkStyles>} */
  const found = [];
  walk(parse(source, { positions: true, parseCustomProperty: true }), {
    /**
     * @this {import("css-tree").WalkContext}
     * @param {CssNode} node
     * @param {import("css-tree").ListItem<CssNode>} item
     */
    enter(node, item) {
      if (node.type === "Atrule" && node.name === "supports") return this.skip;
      if (node.type === "Declaration" && hasFallback(node, item?.prev?.data)) return;
      for (const feature of featuresOf(node, this)) {
        const browsers = browsersWithout(`css.${feature}`) ?? [];
        const problem = `${feature} needs a fallback or @supports for ${browsers.join(", ")}`;
        if (browsers.length > 0) found.push({ line: node.loc?.start.line ?? 0, problem });
      }
    },
  });
  return found;
}

/**
 * A value with `var()` is found wanting only once it has replaced the one before.
 * @param {import("css-tree").Declaration} declaration
 * @param {CssNode} [before]
 */
function hasFallback({ property, value }, before) {
  const isResolvedLate = property.startsWith("--") || generate(value).includes("var(");
  return before?.type === "Declaration" && before.property === property && !isResolvedLate;
}

/**
 * @param {CssNode} node
 * @param {import("css-tree").WalkContext} context
 * @returns {string[]}
 */
function featuresOf(node, context) {
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return context.atrule?.name === "media" ? [`at-rules.media.${node.name}`] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return /^(-|selection|marker)/.test(node.name) ? [] : [`selectors.${node.name}`];
    case "Declaration":
      return OPTIONAL.test(node.property) || COVERED.test(node.property) ? [] : featuresOfDeclaration(node);
    default:
      return [];
  }
}

/** @param {import("css-tree").Declaration} declaration */
function featuresOfDeclaration({ property, value }) {
  const features = [`properties.${property}`];
  walk(value, (part) => {
    if (part.type === "Identifier") features.push(`properties.${property}.${part.name}`);
    if (part.type === "Function") features.push(...featuresOfType(part.name, FUNCTION_GROUPS));
    if (part.type === "Dimension") features.push(...featuresOfType(part.unit, ["length."]));
  });
  if (property === "text-decoration" && find(value, (part) => part.type === "Dimension")) {
    features.push("properties.text-decoration.includes_thickness");
  }
  return features;
}

/**
 * @param {string} name
 * @param {string[]} groups Where MDN may list it.
 */
function featuresOfType(name, groups) {
  const known = TYPES.find(([pattern]) => pattern.test(name));
  return known ? [`types.${known[1]}`] : groups.map((group) => `types.${group}${name}`);
}
