// The little of a DOM that the build needs, over parse5's tree.
import { defaultTreeAdapter as tree, html } from "parse5";

/** @typedef {import("parse5").DefaultTreeAdapterTypes.Document} Page */
/** @typedef {import("parse5").DefaultTreeAdapterTypes.Element} Element */

/**
 * The elements under `parent` in document order: all, or those with one tag.
 * @param {Page | Element} parent
 * @param {string} [tag]
 * @returns {Element[]}
 */
export function elements(parent, tag) {
  return parent.childNodes
    .filter((node) => tree.isElementNode(node))
    .flatMap((child) => [...(!tag || child.tagName === tag ? [child] : []), ...elements(child, tag)]);
}

/**
 * @param {Element} element
 * @param {string} name
 */
export function attribute(element, name) {
  return element.attrs.find((attr) => attr.name === name)?.value;
}

/** @param {Element} element */
export function text(element) {
  return element.childNodes.map((node) => (tree.isTextNode(node) ? node.value : "")).join("");
}

/**
 * @param {Element} element
 * @param {string} content
 */
export function setText(element, content) {
  element.childNodes = [];
  tree.insertText(element, content);
}

/** @param {import("parse5").DefaultTreeAdapterTypes.ChildNode} node */
export function remove(node) {
  tree.detachNode(node);
}

/**
 * Drops comments, and the line breaks and indentation between tags.
 * @param {Page} page
 */
export function dropSourceLayout(page) {
  for (const node of elements(page).flatMap((element) => element.childNodes)) {
    if (tree.isCommentNode(node) || (tree.isTextNode(node) && /^\s*\n\s*$/.test(node.value))) remove(node);
  }
}

/**
 * Adds an element to the page's head. "first" is straight after the charset.
 * @param {Page} page
 * @param {"first" | "before styles" | "last"} place
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {string} [content]
 */
export function addToHead(page, place, tag, attributes, content) {
  const attrs = Object.entries(attributes).map(([name, value]) => ({ name, value }));
  const element = tree.createElement(tag, html.NS.HTML, attrs);
  if (content) tree.insertText(element, content);

  // The parser gives every page a head.
  const head = /** @type {Element} */ (elements(page, "head")[0]);
  const next = {
    first: elements(head).find((child) => !attribute(child, "charset")),
    "before styles": elements(head, "style")[0],
    last: undefined,
  }[place];
  if (next) tree.insertBefore(head, element, next);
  else tree.appendChild(head, element);
}
