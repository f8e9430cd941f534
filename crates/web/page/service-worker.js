// Keeps one whole release, and serves only that. A new one takes over once every tab of the old has closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{digest: string, files: string[]}} The site's builder fills this in. */
const RELEASE = { digest: "", files: [] };
const PREFIX = `itsutsu ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.digest;

async function install() {
  // What the browser has just downloaded is checked, and not downloaded again.
  const requests = RELEASE.files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const url = request.url.replace(/\/index\.html(?=[?#]|$)/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
