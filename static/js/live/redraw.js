import { findAll } from "../dom.js";

const PATIENCE_MS = 20_000;

/** What the server last sent for each live part, by its id. */
const drawn = new Map(findAll("[data-live]").map((part) => [part.id, contentOf(part)]));
/** @type {((page: Document) => void)[]} */
const listeners = [];
let fetching = false;
let stale = false;

/** @param {(page: Document) => void} listener Given each fresh page, before its parts are taken. */
export function onRedraw(listener) {
  listeners.push(listener);
}

/** Fetches the page again, and swaps in the parts that have changed. */
export async function redraw() {
  stale = true;
  if (fetching) return;
  fetching = true;
  while (stale) {
    stale = false;
    const page = await fetchPage();
    if (page) show(page);
  }
  fetching = false;
}

/** Null when there is no answer: what is on screen stays until the next look. */
async function fetchPage() {
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) });
    // The page was deleted, or its reader was removed from it or logged out.
    const isGone = response.status === 404 || response.url.includes("/accounts/login/");
    if (isGone) location.replace(response.url);
    if (isGone || !response.ok) return null;
    return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    return null;
  }
}

/** @param {Document} page */
function show(page) {
  for (const listener of listeners) listener(page);
  for (const part of findAll("[data-live]", HTMLElement, page)) {
    const content = contentOf(part);
    const old = document.getElementById(part.id);
    if (old && content !== drawn.get(part.id)) swap(old, part);
    drawn.set(part.id, content);
  }
}

/**
 * A form's CSRF token is masked afresh each time, which is no change.
 * @param {HTMLElement} part
 */
function contentOf(part) {
  return part.outerHTML.replace(/<input type="hidden"[^>]*>/g, "");
}

/**
 * Keeps what the reader has opened, and their place.
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function swap(old, fresh) {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  if (old.querySelector("details[open]")) fresh.querySelector("details")?.setAttribute("open", "");
  old.replaceWith(fresh);
  if (focused) findAll(selectorFor(focused), HTMLElement, fresh)[0]?.focus({ preventScroll: true });
}

/** @param {Element} element */
function selectorFor(element) {
  if (element.id) return `#${element.id}`;
  const rel = element.getAttribute("rel");
  if (rel) return `[rel="${rel}"]`;
  const href = element.getAttribute("href");
  return href ? `[href="${CSS.escape(href)}"]` : `${element.localName}:not([id])`;
}
