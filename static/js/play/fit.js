import { find } from "../dom.js";

/** @import { Table } from "./table.js" */

/**
 * Keeps the page's words and the board's cards out of each other's way.
 * @param {Table} table
 */
export function fitAroundBoard(table) {
  table.element.addEventListener("layout", followLayout);
  keepNoticesClear(table);
}

/** Upright, the game's name and counts sit in the corner that the foundations leave free. */
function followLayout(/** @type {Event} */ event) {
  const { corner } = /** @type {CustomEvent} */ (event).detail;
  for (const [name, length] of Object.entries(corner)) {
    find("#table").style.setProperty(`--corner-${name}`, `${length}px`);
  }
}

/**
 * A notice that stays, unlike a toast, must hide no card.
 * @param {Table} table
 */
function keepNoticesClear(table) {
  const notices = [find("#notice"), find("#ending")];
  const observer = new ResizeObserver(() => {
    const inPlay = notices.filter((notice) => !notice.classList.contains("final"));
    const tallest = Math.max(...inPlay.map((notice) => notice.offsetHeight));
    table.board.reserve(tallest && tallest + 12);
  });
  for (const notice of notices) observer.observe(notice);
}
