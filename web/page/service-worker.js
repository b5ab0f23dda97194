// Keeps the page's files for when there is no network. `build.sh` fills in the two lines below.

const VERSION = "unbuilt";
const FIRST_FILES = ["index.html"];

/** Another copy of the page may be on the same host. */
const PREFIX = `sudoku-render ${location.href} `;
const CACHE = PREFIX + VERSION;
const worker = /** @type {any} */ (self);

/** The browser's own cache may hold the last version's. @param {string[]} names */
async function keep(names) {
  const cache = await caches.open(CACHE);
  for (const name of names) {
    if (!(await cache.match(name))) await cache.add(new Request(name, { cache: "no-cache" }));
  }
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isThePage = new URL(request.url).pathname === new URL(".", location.href).pathname;
  // To open the cache would bring it back, if a new version has just deleted it.
  const kept = await caches.match(isThePage ? "index.html" : request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // A host may redirect index.html to its folder, and a browser refuses such an answer for a page.
  if (kept) return kept.redirected ? new Response(await kept.blob(), { headers: kept.headers }) : kept;
  const fetched = fetch(request, request.mode === "navigate" ? undefined : { cache: "no-cache" });
  return fetched.catch(() => new Response("", { status: 504 }));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keep(FIRST_FILES)));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data.keep) event.waitUntil(keep(event.data.keep).catch(() => {}));
  else worker.skipWaiting();
});
