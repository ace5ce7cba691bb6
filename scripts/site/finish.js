// Usage: node scripts/site/finish.js SITE
// Turns Trunk's output into a release: a security policy on every page, and offline play.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { parse, serialize } from "parse5";
import { makeAddressesAbsolute } from "./addresses.js";
import { addressOf, listFiles } from "./files.js";
import { addToHead } from "./html.js";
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
  if (path === "index.html") addOfflinePlay(page);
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
  const module = transformSync(source, { minify: true, format: "esm", target: "es2022" }).code;
  addToHead(page, "last", "meta", { name: "release", content: "" });
  addToHead(page, "last", "script", { type: "module" }, module);
}
