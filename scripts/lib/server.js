import { once } from "node:events";
import { createServer } from "node:http";
import compression from "compression";
import express from "express";

const LOOPBACK = "127.0.0.1";

/**
 * Serves a folder on loopback as a static host would, gzip included.
 *
 * @param {object} options
 * @param {string} options.root The folder to serve.
 * @param {string} [options.base] The sub-path to serve it under, with both slashes.
 * @param {number} [options.port] A free one is picked by default.
 * @param {number} [options.maxAge] Seconds for which a browser may reuse a file without asking.
 * @param {boolean} [options.gzip] Compressing the wasm anew for each request is slow.
 * @param {(path: string) => unknown} [options.onRequest] Hears of each request, which waits for what it returns.
 * @returns {Promise<{ url: string, port: number, close: () => Promise<void> }>}
 */
export async function startServer({ root, base = "/", port = 0, maxAge = 0, gzip = true, onRequest }) {
  const files = express.static(root, { maxAge: maxAge * 1000 });
  const app = express().use(async (request, _, next) => {
    await onRequest?.(request.path);
    next();
  });
  if (gzip) app.use(compression());
  const server = createServer(app.use(base, files));
  await once(server.listen(port, LOOPBACK), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${LOOPBACK}:${address.port}${base}`,
    port: address.port,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
