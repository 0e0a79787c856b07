// The service worker. games/play/offline.py serves it, with the files of this release.
// It stores no response that was made for a player.

/** The checker knows this file as a page's script, not a worker's. @type {any} */
const worker = self;
/** @type {{version: string, files: string[], preamble: string}} */
const { version, files, preamble } = worker.release;

/**
 * @typedef {object} Asking
 * @property {Request} request
 * @property {Promise<Response | undefined>} [preloadResponse]
 * @property {(response: Promise<Response>) => void} respondWith
 * @property {(work: Promise<unknown>) => void} waitUntil
 */

const CACHE = `eightoff-${version}`;
const TABLE = "/offline/table";
const NOTICE = "/offline/notice";
const POLICY = "Content-Security-Policy";
const SHOWS_TABLE = /^\/($|deal\/|games\/)/;
/** The server has no other answer for these addresses, so their page can begin before it is heard. */
const IS_ALWAYS_TABLE = /^\/(deal\/[1-9]\d{0,8})?$/;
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
  // The browser then asks for a page while it wakes this worker, and not after.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/** @param {string} path */
const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/**
 * The server's page if it can be had, and otherwise the one that needs no server.
 * @param {Asking} event
 * @param {string} path
 */
async function page({ request, preloadResponse }, path) {
  const showsTable = SHOWS_TABLE.test(path);
  const asked = Promise.resolve(preloadResponse)
    .then((preloaded) => preloaded ?? fetch(request))
    .catch(() => null);
  // The browser surely has a game for these. Any other address may name one that it lacks.
  const canDoWithout = path === "/" || (showsTable && request.cache === "no-cache"); // a reload
  const late = new Promise((wake) => canDoWithout && setTimeout(wake, PATIENCE_MS, null));
  const response = await Promise.race([asked, late]);
  if (response && !(showsTable && response.status > 501)) return response;
  return (await kept(showsTable ? TABLE : NOTICE)) ?? (await asked) ?? Response.error();
}

/** The last page that was begun early could not be finished, and is being asked for again. */
let isSecondTry = false;

/**
 * Answers at once, with the kept table's headers and a preamble that shows nothing. The browser
 * then sets up the page and loads its files while the server's page is on its way.
 * @param {Asking} event
 * @param {Promise<Response>} coming
 */
async function beginEarly(event, coming) {
  const table = await kept(TABLE);
  if (!table) return coming;
  const headers = new Headers(table.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  headers.set("Cache-Control", "no-store");
  const rest = restOfPage(coming, headers);
  event.waitUntil(rest); // or Firefox would drop the server's page, as soon as this one has begun
  const text = new ReadableStream({
    async start(stream) {
      stream.enqueue(preamble);
      stream.enqueue(await rest);
      stream.close();
    },
  });
  return new Response(text.pipeThrough(new TextEncoderStream()), { headers });
}

/**
 * The server's page, or a reload if it needs other headers than those that were sent, as when a
 * proxy redirects to its login page.
 * @param {Promise<Response>} coming
 * @param {Headers} sent
 */
async function restOfPage(coming, sent) {
  const response = await coming;
  const fits = response.ok && response.headers.get(POLICY) === sent.get(POLICY);
  const rest = fits && (await response.text().catch(() => null));
  if (!rest) isSecondTry = true;
  return rest || '<meta http-equiv="refresh" content="0">';
}

/** @param {Asking} event */
function navigate(event) {
  const { pathname, search } = new URL(event.request.url);
  const coming = page(event, pathname);
  const mayBeginEarly = IS_ALWAYS_TABLE.test(pathname + search) && !isSecondTry;
  isSecondTry = false;
  return mayBeginEarly ? beginEarly(event, coming) : coming;
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {Asking} event */
function answer(event) {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(navigate(event));
  else if (/^\/(static|translations)\//.test(pathname)) event.respondWith(file(request));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = answer;
