// The service worker. It keeps one whole release and answers from it; see docs/hosting.md.

/**
 * Filled in by scripts/build. `files` maps each address under the scope to its integrity hash.
 * `onDemand` does so for the files that are stored only once one of them is asked for.
 * @type {{ id: string, files: Record<string, string>, onDemand: Record<string, string> }}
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
// One more pin marks the release that new pages get, whichever release's worker is answering.
const CURRENT = "current";

/** @param {string} holder A client's id, or CURRENT. */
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

// A release's cache lists its on-demand files, since an earlier release's worker may be the one to fetch them.
const ON_DEMAND_LIST = "?on-demand";

/**
 * Stores every file or none: one that is missing, or of another release, fails them all.
 * @param {Record<string, string>} files
 * @param {string} cacheName
 */
async function store(files, cacheName) {
  const requests = Object.entries(files).map(
    ([address, integrity]) =>
      new Request(scope + address, { integrity, cache: HASHED_NAME.test(address) ? "default" : "reload" }),
  );
  const cache = await caches.open(cacheName);
  await cache.addAll(requests);
  return cache;
}

async function precache() {
  // What has worked offline goes on doing so after an update.
  const used = await Promise.all(Object.keys(RELEASE.onDemand).map((address) => stored(address)));
  const cache = await store({ ...RELEASE.files, ...(used.some(Boolean) && RELEASE.onDemand) }, CACHE);
  await cache.put(scope + ON_DEMAND_LIST, new Response(JSON.stringify(RELEASE.onDemand)));
}

/**
 * @param {string} address
 * @param {string} [pinned]
 */
async function storeOnDemand(address, pinned) {
  const files = (await (await stored(ON_DEMAND_LIST, pinned))?.json()) ?? {};
  if (!Object.hasOwn(files, address)) return undefined;
  // With storage full, the network still answers.
  await store(files, await cacheInUse(pinned)).catch(() => {});
  return stored(address, pinned);
}

/**
 * Makes this the current release, and leaves open tabs with the one they have.
 *
 * A waiting worker does this in place of skipWaiting(), and the old worker answers from the new
 * cache until every tab has closed. In Chromium, a request that meets a forced handover can stall
 * both itself and the update.
 */
async function becomeCurrent() {
  const previous = await pinnedCache(CURRENT);
  if (previous === CACHE) return;
  if (!previous) return pin(CURRENT, CACHE);
  for (const { id } of await worker.clients.matchAll({ type: "all", includeUncontrolled: true })) {
    if (!(await pinnedCache(id))) await pin(id, previous);
  }
  await pin(CURRENT, CACHE);
  await (await caches.open(previous)).delete(pinAddress(CURRENT));
}

async function takeOver() {
  const firstVisit = !(await pinnedCache(CURRENT));
  await becomeCurrent();
  if (firstVisit) await worker.clients.claim();
  await dropOtherReleases();
}

/** A worker is activated only once no tab uses an earlier one, so their releases can go. */
async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  // One of the others may be the release that comes next.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} [pinned] The tab's cache, if it is not the current one. */
const cacheInUse = async (pinned) => pinned ?? (await pinnedCache(CURRENT)) ?? CACHE;

/**
 * @param {string} address
 * @param {string} [pinned]
 */
async function stored(address, pinned) {
  return caches.match(scope + address, { cacheName: await cacheInUse(pinned), ignoreVary: true });
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 */
async function answerPage(event, address) {
  if (`${address}/` in RELEASE.files) return Response.redirect(`${scope}${address}/`);
  const page = await stored(address);
  // Something else on this origin has emptied the cache.
  if (!page && address in RELEASE.files) event.waitUntil(precache().then(becomeCurrent));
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
  return (await stored(address, pinned)) ?? (await storeOnDemand(address, pinned)) ?? fetch(request);
}

// The manifest's share target. A picture is posted there, and the page that opens fetches it from there.
const SHARE_TARGET = `${scope}share`;
const SHARE_WAIT_MS = 60_000;

/**
 * It is held in memory alone, until the page takes it or the wait is over.
 * @type {{ picture: File, release: () => void } | undefined}
 */
let shared;

/** @param {FetchEvent} event */
async function receiveShared(event) {
  const form = await event.request.formData().catch(() => undefined);
  const picture = form?.get("picture");
  shared?.release();
  if (picture instanceof File) {
    // An idle worker is stopped, and its memory goes with it.
    const held = new Promise((resolve) => {
      const timer = setTimeout(release, SHARE_WAIT_MS);
      function release() {
        clearTimeout(timer);
        shared = undefined;
        resolve(undefined);
      }
      shared = { picture, release };
    });
    event.waitUntil(held);
  }
  return Response.redirect(`${scope}?shared#solve`, 303);
}

function handOverShared() {
  const response = new Response(shared?.picture, { status: shared ? 200 : 204 });
  shared?.release();
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  const done = event.data === "switch" ? becomeCurrent() : Promise.resolve();
  event.waitUntil(done.then(() => event.ports[0]?.postMessage(RELEASE.id)));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (url === SHARE_TARGET) return event.respondWith(method === "POST" ? receiveShared(event) : handOverShared());
  if (method !== "GET" || !url.startsWith(scope)) return;
  const address = url
    .slice(scope.length)
    .replace(/[?#].*/, "")
    .replace(/(^|\/)index\.html$/, "$1");
  event.respondWith(mode === "navigate" ? answerPage(event, address) : answerFile(event, address));
});
