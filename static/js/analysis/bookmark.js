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

/**
 * @param {string} address
 * @param {unknown} state What the address does not hold. After a reload it is `history.state`.
 */
export function remember(address, state = null) {
  clearTimeout(timer);
  timer = window.setTimeout(() => history.replaceState(state, "", address), SETTLE_MS);
}

/** The number of the move that the page's address names, if it names one. */
export function bookmarked() {
  if (location.hash === "#end") return Infinity;
  return /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : null;
}
