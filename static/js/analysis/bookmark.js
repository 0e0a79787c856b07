/** @import { Replay } from "../game/replay.js" */

// Safari refuses a page that changes its address too often, as a dragged slider would.
const SETTLE_MS = 150;

let timer = 0;

/** An imported game is held in the query string. */
export const gameAddress = () => location.origin + location.pathname + location.search;

/**
 * The address of the move that the replay stands at, such as "/games/…#13".
 * @param {Replay} replay
 */
export function addressOf({ index, step }) {
  const hash = index ? `#${step?.number ?? "end"}` : "";
  return gameAddress() + hash;
}

/** @param {string} address */
export function remember(address) {
  clearTimeout(timer);
  timer = window.setTimeout(() => history.replaceState(null, "", address), SETTLE_MS);
}

/** The number of the move that the page's address names, if it names one. */
export function bookmarked() {
  if (location.hash === "#end") return Infinity;
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : null;
}
