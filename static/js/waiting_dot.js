// The header's dots and marks. The server draws them with the page, and this keeps them true.
import { findAll, fromMarkup } from "./dom.js";
import { getJson } from "./http.js";

/** With no answer, the dots stay as they are. */
export async function refreshDots() {
  /** @type {{waiting?: string[], marks?: Record<string, string>}} */
  const { waiting, marks } = (await getJson("/api/waiting").catch(() => null))?.body ?? {};
  if (!waiting) return;
  for (const mark of findAll(".link-mark")) {
    const markup = marks?.[mark.closest("a")?.pathname ?? ""];
    if (markup) mark.replaceWith(fromMarkup(markup));
  }
  for (const dot of findAll("[data-waiting]")) {
    dot.hidden = !dot.dataset.waiting?.split(" ").some((address) => waiting.includes(address));
  }
}

export function keepDotsTrue() {
  // Coming back to a page with the Back button counts as this too.
  document.addEventListener("visibilitychange", () => document.hidden || refreshDots());
  // A page that the service worker kept was made for nobody, so it has no dot until it asks.
  if (!document.querySelector("[data-knows-no-player]")) return;
  addEventListener("online", refreshDots);
  if (navigator.onLine) refreshDots();
}
