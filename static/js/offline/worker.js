// The service worker. games/play/offline.py serves it, with the files of this release.
// It stores no response that was made for a player.

/** The checker knows this file as a page's script, not a worker's. @type {any} */
const worker = self;
/** @type {{version: string, files: string[]}} */
const { version, files } = worker.release;

const CACHE = `eightoff-${version}`;
const TABLE = "/offline/table";
const NOTICE = "/offline/notice";
const SHOWS_TABLE = /^\/($|deal\/|games\/)/;
/** On a train a request more often hangs than fails. */
const PATIENCE_MS = 4000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([TABLE, NOTICE, ...files]);
  await worker.skipWaiting();
}

async function activate() {
  // A page of the last release may still be open, and may yet import one of its own files.
  const earlier = (await caches.keys()).filter(
    (name) => name.startsWith("eightoff-") && name !== CACHE,
  );
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path */
const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/**
 * The server's page if it can be had, and otherwise the one that needs no server.
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const showsTable = SHOWS_TABLE.test(path);
  const asked = fetch(request).catch(() => null);
  // The browser surely has a game for these. Any other address may name one that it lacks.
  const canDoWithout = path === "/" || (showsTable && request.cache === "no-cache"); // a reload
  const late = new Promise((wake) => canDoWithout && setTimeout(wake, PATIENCE_MS, null));
  const response = await Promise.race([asked, late]);
  if (response && !(showsTable && response.status > 501)) return response;
  return (await kept(showsTable ? TABLE : NOTICE)) ?? (await asked) ?? Response.error();
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {{request: Request, respondWith: (response: Promise<Response>) => void}} event */
function answer(event) {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  else if (/^\/(static|translations)\//.test(pathname)) event.respondWith(file(request));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = answer;
