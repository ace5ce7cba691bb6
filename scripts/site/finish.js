// Usage: node scripts/site/finish.js SITE
// Turns Trunk's output into a release: its languages, offline play, and a security policy on every page.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, serialize } from "parse5";
import { makeAddressesAbsolute } from "./addresses.js";
import { addressOf, listFiles, listLanguages } from "./files.js";
import { addToHead } from "./html.js";
import { minifyScript } from "./minify.js";
import { addPolicy } from "./policy.js";
import { stampRelease } from "./release.js";

const site = process.argv[2] ?? "dist";
const siteUrl = process.env.SITE_URL?.replace(/(?<=[^/])$/, "/");
if (siteUrl && !(/^https?:\/\//.test(siteUrl) && URL.canParse(siteUrl))) {
  console.error(`error: SITE_URL must be a full address such as https://example.org/game/, not ${siteUrl}`);
  process.exit(1);
}

for (const path of listFiles(site).filter((path) => path.endsWith(".html"))) {
  const page = parse(readFileSync(join(site, path), "utf8"));
  if (path === "index.html") {
    addLanguages(page);
    addOfflinePlay(page);
  }
  if (siteUrl) makeAddressesAbsolute(page, new URL(addressOf(path), siteUrl));
  addPolicy(page);
  writeFileSync(join(site, path), serialize(page));
}
console.log(`Release ${stampRelease(site)} is in ${site}`);

/**
 * Inline, the module costs no request and cannot come from another release than its page.
 * @param {import("./html.js").Page} page
 */
function addOfflinePlay(page) {
  const source = readFileSync(new URL("../../public/offline.js", import.meta.url), "utf8");
  addToHead(page, "last", "meta", { name: "release", content: "" });
  addToHead(page, "last", "script", { type: "module" }, minifyScript(source, { format: "esm" }));
}

/**
 * Names each catalogue's address, for search engines and for boot.js, which must come after them.
 * @param {import("./html.js").Page} page
 */
function addLanguages(page) {
  for (const code of listLanguages(site).reverse()) {
    addToHead(page, "first", "link", { rel: "alternate", hreflang: code, href: `./?lang=${code}` });
  }
  addToHead(page, "first", "link", { rel: "alternate", hreflang: "x-default", href: "./" });
}
