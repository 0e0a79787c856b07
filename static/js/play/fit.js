import { find, findAll } from "../dom.js";
import { fitCounts } from "./counts.js";

/** @typedef {{board: import("../board/board.js").Board, element: HTMLElement}} Table */

const STANDING = `:is(.banner, .reconnecting, .finish, .messages, .ending):not([hidden])`;

/**
 * Keeps the page's words and the board's cards out of each other's way.
 * @param {Table} table
 */
export function fitAroundBoard(table) {
  fitCounts(find(".counts"));
  const place = () => placeNotices(table);
  table.element.addEventListener("layout", followLayout);
  for (const name of ["layout", "show"]) {
    table.element.addEventListener(name, () => queueMicrotask(place));
  }
  const observer = new MutationObserver(place);
  observer.observe(find(".dock"), { subtree: true, attributeFilter: ["hidden"] });
  for (const parent of findAll("#toast, .notices, #banners")) {
    observer.observe(parent, { childList: true });
  }
  // An end screen's parts arrive, and get their words, after it is shown.
  for (const slot of findAll(".ending .slot-for-parts")) {
    observer.observe(slot, { subtree: true, childList: true, attributeFilter: ["class"] });
  }
}

/** Upright, the game's name and counts sit in the room that the foundations leave free. */
function followLayout(/** @type {Event} */ event) {
  const { corner, roomy } = /** @type {CustomEvent} */ (event).detail;
  find("#table").classList.toggle("tall", roomy);
  for (const [name, length] of Object.entries(corner)) {
    find(".status").style.setProperty(`--corner-${name}`, `${length}px`);
  }
}

/** @param {Table} table */
function placeNotices({ board, element }) {
  const notices = find(".notices");
  const { style } = notices;
  const standing = !!notices.querySelector(STANDING);
  /** @param {number} widest */
  const measure = (widest) => {
    style.maxWidth = `${widest}px`;
    return { width: notices.offsetWidth, height: notices.offsetHeight };
  };
  const showing = standing || find("#toast").hasChildNodes();
  style.margin = style.maxWidth = "";
  const place = board.makeRoom(showing ? measure : null, !standing);
  find(".dock").style.setProperty("--under", `${place?.height ?? 0}px`);
  if (!place) return;
  style.maxWidth = `${place.widest}px`;
  style.margin = `0 auto ${element.clientHeight - place.y - place.height}px ${place.x}px`;
}
