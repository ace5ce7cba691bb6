import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { startServer } from "../../scripts/lib/server.js";

export const REPOSITORY = resolve(import.meta.dirname, "../..");

/** The release build under test. */
export const SITE = resolve(process.env.NUMBER_MATCH_SITE || join(REPOSITORY, "dist"));

export default async function serveSite() {
  if (!existsSync(join(SITE, "index.html"))) throw new Error(`No site in ${SITE}. Run scripts/build.`);
  const port = Number(process.env.NUMBER_MATCH_PORT ?? 0);
  const server = await startServer({ root: SITE, base: "/games/number-match/", port, gzip: false });
  process.env.NUMBER_MATCH_TEST_URL = server.url;
  return server.close;
}
