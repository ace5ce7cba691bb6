import { attribute, elements } from "./html.js";

const PREVIEW_ADDRESSES = ["og:image", "og:url", "twitter:image"];

/**
 * Makes absolute the addresses that link previews and search engines will not resolve.
 * @param {import("./html.js").Page} page
 * @param {URL} pageUrl Where the page will be published.
 */
export function makeAddressesAbsolute(page, pageUrl) {
  for (const element of elements(page)) {
    const address = element.attrs.find(({ name }) => name === addressAttribute(element));
    if (address) address.value = new URL(address.value, pageUrl).href;
  }
}

/** @param {import("./html.js").Element} element */
function addressAttribute(element) {
  if (element.tagName === "link") {
    return attribute(element, "rel") === "canonical" || attribute(element, "hreflang") ? "href" : undefined;
  }
  const property = attribute(element, "property") ?? attribute(element, "name") ?? "";
  return element.tagName === "meta" && PREVIEW_ADDRESSES.includes(property) ? "content" : undefined;
}
