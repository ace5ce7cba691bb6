// Usage: node scripts/site/serve.js SITE
import { startServer } from "../lib/server.js";

// Saves belong to an address, so the port is steady. It is not Trunk's 8080, where this build's
// service worker would go on answering in place of `trunk serve`.
const USUAL_PORT = 1919;

const root = process.argv[2] ?? "dist";
const chosen = process.env.NUMBER_MATCH_PORT;

const server = await startServer({ root, port: chosen ? Number(chosen) : USUAL_PORT }).catch((error) => {
  if (!chosen && error.code === "EADDRINUSE") return startServer({ root });
  console.error(`error: cannot serve on port ${chosen || USUAL_PORT}: ${error.message}`);
  process.exit(1);
});
console.log(`Number Match is at ${server.url} (Ctrl+C stops it)`);
