// The page's side of offline play. Only scripts/build puts it in the page; see docs/hosting.md.

const pageRelease = document.querySelector('meta[name="release"]')?.getAttribute("content");

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<string>}
 */
function releaseOf(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("release", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {ServiceWorker | null} worker */
async function offerIfNew(worker) {
  if (!worker) return;
  if ((await releaseOf(worker)) !== pageRelease) dispatchEvent(new Event("number-match:update-ready"));
  // A forced reload fetches the new page ahead of its worker, which leaves nothing to ask.
  else worker.postMessage("activate");
}

/** @param {ServiceWorker | null} worker */
function offerOnceInstalled(worker) {
  worker?.addEventListener("statechange", () => {
    if (worker.state === "installed") offerIfNew(worker);
  });
}

/** @param {ServiceWorker | null} waiting None if another tab has activated it already. */
function applyUpdate(waiting) {
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state !== "activating") location.reload();
  });
  waiting.postMessage("activate");
}

async function keepOffline() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("sw.js");

  addEventListener("number-match:apply-update", () => applyUpdate(registration.waiting));
  registration.addEventListener("updatefound", () => offerOnceInstalled(registration.installing));
  offerOnceInstalled(registration.installing);
  offerIfNew(registration.waiting);

  // Another tab may have moved on while this one was loading.
  if (serviceWorker.controller === registration.active) offerIfNew(registration.active);

  // An installed game can stay open for weeks, and a browser looks for a release only on a load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Without a service worker (plain HTTP, blocked storage) the game still plays online.
const start = () => keepOffline().catch(() => {});

// Keeping the site must not compete with loading the first board.
if (document.documentElement.hasAttribute("data-ready")) start();
else addEventListener("number-match:ready", start, { once: true });
