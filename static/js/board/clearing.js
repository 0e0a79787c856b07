import { stepOf } from "./layout.js";
import { COLUMNS } from "./position.js";

/** @import { Box, Layout, Position } from "./types.js" */
/** @typedef {(widest: number) => {width: number, height: number}} Measure */

const GAP = 8;
/** Words wrapped narrower than this are hard to read. */
const NARROWEST = 150;

/**
 * A place under the columns where a message covers no card, and the room that each column must
 * leave for it. The widest place wins, unless it would close a column up too far.
 * @param {Layout} layout
 * @param {Position} position
 * @param {Measure} measure The message's size when it wraps at a width.
 * @param {boolean} brief A brief message sits right under the cards, and tries to move none.
 */
export function findClearing(layout, { columns }, measure, brief) {
  const piles = COLUMNS.map((key, i) => ({
    .../** @type {Box} */ (layout.piles.get(key)),
    key,
    count: Math.max(1, columns[i].length),
  }));
  const foot = piles[0].y + piles[0].height - GAP / 2;

  /** @type {(first: number, widest: number, size: ReturnType<Measure>) => Place} */
  function tryAt(first, widest, { width, height }) {
    const x = piles[first].x + (widest + GAP - width) / 2;
    const above = piles.filter((pile) => pile.x < x + width && x < pile.x + pile.width);
    const room = height + 1.5 * GAP;
    let [thinnest, lowest] = [Infinity, 0];
    for (const { key, count, y } of above) {
      const step = stepOf(layout, key, count, room);
      const closesUp = count > 1 ? step < stepOf(layout, key, count, 0) : step < 0;
      if (closesUp) thinnest = Math.min(thinnest, step);
      lowest = Math.max(lowest, y + (count - 1) * step + layout.height);
    }
    const y = Math.min(foot - height, brief ? lowest + 2 * GAP : foot);
    const reserved = Object.fromEntries(above.map(({ key }) => [key, room]));
    return { x, y, width, height, widest, reserved, thinnest };
  }

  const places = [8, 7, 6, 5, 4, 3].flatMap((span) => {
    const widest = piles[span - 1].x + layout.width - piles[0].x - GAP;
    if (widest < NARROWEST && span < 4) return [];
    const size = measure(widest);
    const offCentre = (/** @type {number} */ first) => Math.abs(2 * first + span - 8);
    const firsts = [...piles.keys()].slice(0, 9 - span).sort((a, b) => offCentre(a) - offCentre(b));
    return firsts.map((first) => tryAt(first, widest, size));
  });
  for (const strip of [brief ? Infinity : 0.4 * layout.width, Math.max(16, 0.25 * layout.width)]) {
    const place = places.find(({ thinnest }) => thinnest >= strip);
    if (place) return place;
  }
  return places.reduce((best, place) => (place.thinnest > best.thinnest ? place : best));
}

/** @typedef {Box & {widest: number, reserved: Record<string, number>, thinnest: number}} Place */
