// The service worker. It keeps one whole release and answers from it; see docs/hosting.md.

/**
 * Filled in by scripts/build. `files` maps each address under the scope to its integrity hash.
 * @type {{ id: string, files: Record<string, string> }}
 */
const RELEASE = JSON.parse("RELEASE");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Caches belong to the origin, which other sites and other copies of the game may share.
const CACHE_PREFIX = `number-match ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const HASHED_NAME = /-[0-9a-f]{12,16}(_bg)?\.\w+$/;

// A tab that outlives an update is pinned to the release it loaded. A pin is an entry in that
// release's cache, so it survives this worker being stopped and goes when the cache goes.
// One more pin marks the active release, for the next one to find.
const ACTIVE = "active";

/** @param {string} holder A client's id, or ACTIVE. */
const pinAddress = (holder) => `${scope}?pin=${holder}`;

/**
 * @param {string} holder
 * @param {string} cacheName
 */
async function pin(holder, cacheName) {
  const cache = await caches.open(cacheName);
  await cache.put(pinAddress(holder), new Response(cacheName));
}

/** @param {string} holder */
async function pinnedCache(holder) {
  return (await caches.match(pinAddress(holder)))?.text();
}

/** Stores every file or none: one that is missing, or of another release, fails them all. */
async function precache() {
  const requests = Object.entries(RELEASE.files).map(
    ([address, integrity]) =>
      new Request(scope + address, { integrity, cache: HASHED_NAME.test(address) ? "default" : "reload" }),
  );
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
}

async function takeOver() {
  const previous = await pinnedCache(ACTIVE);
  if (previous) {
    for (const { id } of await worker.clients.matchAll({ type: "all" })) {
      if (!(await pinnedCache(id))) await pin(id, previous);
    }
    await (await caches.open(previous)).delete(pinAddress(ACTIVE));
  }
  await pin(ACTIVE, CACHE);
  await worker.clients.claim();
  await dropUnusedReleases();
}

async function dropUnusedReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const tabs = await worker.clients.matchAll();
  const inUse = await Promise.all(tabs.map(({ id }) => pinnedCache(id)));
  // One of the others may be the release that comes next.
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return;
  await Promise.all(others.filter((name) => !inUse.includes(name)).map((name) => caches.delete(name)));
}

/**
 * @param {string} address
 * @param {string} cacheName
 */
function stored(address, cacheName) {
  return caches.match(scope + address, { cacheName, ignoreVary: true });
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 */
async function answerPage(event, address) {
  if (`${address}/` in RELEASE.files) return Response.redirect(`${scope}${address}/`);
  const page = await stored(address, CACHE);
  if (page) {
    event.waitUntil(dropUnusedReleases());
  } else if (address in RELEASE.files) {
    // Something else on this origin has emptied the cache.
    event.waitUntil(precache().then(() => pin(ACTIVE, CACHE)));
  }
  return page ?? fetch(event.request);
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 */
async function answerFile({ request, clientId, resultingClientId }, address) {
  const pinned = await pinnedCache(clientId);
  // The solver is a client of its own, and must match the tab that starts it.
  if (pinned && resultingClientId) await pin(resultingClientId, pinned);
  return (await stored(address, pinned ?? CACHE)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "release") event.ports[0]?.postMessage(RELEASE.id);
  if (event.data === "activate") worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const address = url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)index\.html$/, "$1");
  event.respondWith(mode === "navigate" ? answerPage(event, address) : answerFile(event, address));
});
