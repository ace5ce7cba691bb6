// The page's side of offline play. Only scripts/build puts it in the page; see docs/hosting.md.

const pageRelease = document.querySelector('meta[name="release"]')?.getAttribute("content");

/**
 * @param {ServiceWorker} worker
 * @param {"identify" | "switch"} message
 * @returns {Promise<string>} The worker's release, once it has done as told.
 */
function tell(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {ServiceWorker | null} worker */
async function offerIfNew(worker) {
  if (worker && (await tell(worker, "identify")) !== pageRelease) dispatchEvent(new Event("number-match:update-ready"));
}

/** @param {ServiceWorker | null} worker */
function offerOnceInstalled(worker) {
  worker?.addEventListener("statechange", () => {
    if (worker.state === "installed") offerIfNew(worker);
  });
}

/** @param {ServiceWorker | null} waiting None if the new release is active already. */
async function applyUpdate(waiting) {
  if (waiting) await tell(waiting, "switch");
  location.reload();
}

async function keepOffline() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("sw.js");

  addEventListener("number-match:apply-update", () => applyUpdate(registration.waiting));
  registration.addEventListener("updatefound", () => offerOnceInstalled(registration.installing));
  offerOnceInstalled(registration.installing);
  // Even the active worker can be newer, if it took over while this page was loading.
  const { waiting, active } = registration;
  offerIfNew(waiting ?? (active === serviceWorker.controller ? active : null));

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
