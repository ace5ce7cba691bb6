import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * Every file of a site, as a sorted list of relative paths. Hosts do not serve hidden files.
 * @param {string} site
 */
export function listFiles(site) {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .map((path) => path.split(sep))
    .filter((parts) => !parts.some((part) => part.startsWith(".")))
    .map((parts) => parts.join("/"))
    .sort();
}

/**
 * The codes of a site's catalogues.
 * @param {string} site
 */
export function listLanguages(site) {
  return listFiles(site).flatMap((path) => /^locales\/([^/]+)\.json$/.exec(path)?.[1] ?? []);
}

/**
 * A file's address within the site. Pages go by their folder, as some hosts redirect `index.html`.
 * @param {string} path
 */
export function addressOf(path) {
  return encodeURI(path.replace(/(^|\/)index\.html$/, "$1"));
}

/**
 * A hash as Content-Security-Policy and subresource integrity write it.
 * @param {string | Buffer} content
 */
export function integrityOf(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
