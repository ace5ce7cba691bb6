import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addressOf, integrityOf, listFiles } from "./files.js";

const WORKER = "sw.js";
const WORKER_SOURCE = new URL("../../public/sw.js", import.meta.url);
const WORKER_SLOT = 'JSON.parse("RELEASE")';
const PAGE_SLOT = /(?<=<meta name="release" content=")[0-9a-f]*(?=">)/;

/** The picture reader's files, which are fetched only for those who use it. */
export const READER_FILE = /^reader[-_.]/;

/**
 * Names a site's release after its content, and writes the service worker that keeps that release.
 * @param {string} site
 * @returns {string} The release's id.
 */
export function stampRelease(site) {
  const index = join(site, "index.html");
  const page = readFileSync(index, "utf8");
  const worker = readFileSync(WORKER_SOURCE, "utf8");
  if (!PAGE_SLOT.test(page)) throw new Error(`${index} has no place for the release`);
  if (!worker.includes(WORKER_SLOT)) throw new Error(`${WORKER} has no place for the release`);

  // The id is in the page, so it is worked out from the page without one.
  writeFileSync(index, page.replace(PAGE_SLOT, ""));
  const id = createHash("sha256")
    .update(worker)
    .update(JSON.stringify(hashFiles(site)))
    .digest("hex")
    .slice(0, 16);
  writeFileSync(index, page.replace(PAGE_SLOT, id));

  const hashes = Object.entries(hashFiles(site));
  const files = Object.fromEntries(hashes.filter(([address]) => !READER_FILE.test(address)));
  const onDemand = Object.fromEntries(hashes.filter(([address]) => READER_FILE.test(address)));
  const release = JSON.stringify({ id, files, onDemand }, null, 2);
  writeFileSync(
    join(site, WORKER),
    worker.replace(WORKER_SLOT, () => release),
  );
  return id;
}

/** @param {string} site */
function hashFiles(site) {
  const paths = listFiles(site).filter((path) => path !== WORKER);
  return Object.fromEntries(paths.map((path) => [addressOf(path), integrityOf(readFileSync(join(site, path)))]));
}
