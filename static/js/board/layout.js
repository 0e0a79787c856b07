import { CELLS, COLUMNS, pilesOf, SUITS } from "./position.js";

/** @import { Box, Layout, Position, Spot } from "./types.js" */

// Lengths are in card widths. `across` and `down` are the least room that an arrangement needs:
// `down` keeps the ranks of an 18-card column readable. A card's width counts times `favour`.
const ARRANGEMENTS = {
  // Foundations, then cells, then columns: an upright screen.
  stacked: { slots: 8, across: 8.7, down: 10.2, favour: 1, step: 0.8 },
  // Cells over the columns, foundations down the right: a desktop.
  beside: { slots: 9, across: 10.3, down: 7, favour: 1.12, step: 0.44 },
  // Cells down the left, so that columns get the whole height: a phone on its side.
  flanked: { slots: 11, across: 12.4, down: 6.2, favour: 1, step: 0.6 },
};

/** In a box lower than this, a row of cells leaves a long column too few pixels to read. */
const CRAMPED = 480;
/** No column closes up further than this for the sake of reserved room. */
const LEAST_STRIP = 16;

/** @typedef {Layout["arrangement"]} Arrangement */

/**
 * Places the piles in a box, in the arrangement that gives the largest cards.
 * @param {number} across
 * @param {number} down
 * @param {number} cells
 * @param {string} forced An arrangement's name, or anything else to leave the choice open.
 * @returns {Layout}
 */
export function layOut(across, down, cells, forced) {
  /** @param {Arrangement} name */
  const fit = (name) =>
    Math.min(across / ARRANGEMENTS[name].across, down / ARRANGEMENTS[name].down);
  /** @param {Arrangement} name */
  const merit = (name) => {
    if (name === forced) return Infinity;
    const cramped = name === "beside" && down < CRAMPED;
    return fit(name) * (cramped ? 0.75 : ARRANGEMENTS[name].favour);
  };
  const names = /** @type {Arrangement[]} */ (Object.keys(ARRANGEMENTS));
  const arrangement = names.reduce((best, name) => (merit(name) > merit(best) ? name : best));
  const plan = ARRANGEMENTS[arrangement];
  const stacked = arrangement === "stacked";
  const flanked = arrangement === "flanked";

  const width = Math.floor(fit(arrangement));
  const tall = stacked && down > 12 * width;
  const height = Math.round(width * (tall ? 1.56 : 1.4));
  // Side piles stand apart from the columns by some more gaps.
  const apart = flanked ? 3 : 1;
  const gaps = plan.slots + 1 + (stacked ? 0 : flanked ? 2 * apart : apart);
  const gap = Math.min((across - plan.slots * width) / gaps, 0.24 * width);
  const left = (across - plan.slots * width - (gaps - 2) * gap) / 2;
  const margin = Math.round(width * (flanked ? 0.1 : 0.16));
  const pitch = width + gap;
  const row = height + margin;
  const first = flanked ? left + 2 * pitch + apart * gap : left;
  const top = margin + (stacked ? 2 * row + margin / 2 : flanked ? 0 : row + margin / 2);

  /** @type {(x: number, y: number, length?: number) => Box} */
  const box = (x, y, length = height) => ({
    x: Math.round(x),
    y: Math.round(y),
    width,
    height: Math.floor(length),
  });
  const piles = new Map();
  for (const [i, key] of CELLS.slice(0, cells).entries()) {
    if (flanked) piles.set(key, box(left + (i % 2) * pitch, margin + (i >> 1) * row));
    else piles.set(key, box(first + i * pitch, stacked ? margin + row : margin));
  }
  for (const [i, suit] of SUITS.entries()) {
    if (stacked) piles.set(`h${suit}`, box(first + (4 + i) * pitch, margin));
    else piles.set(`h${suit}`, box(first + 8 * pitch + apart * gap, margin + i * row));
  }
  for (const [i, key] of COLUMNS.entries()) {
    piles.set(key, box(first + i * pitch, top, down - top - margin / 2));
  }
  const corner = { ...box(first, margin), width: Math.round(4 * pitch - gap) };
  // Small cards spread out for a fingertip. Large ones need no more than their rank and suit.
  const step = Math.min((tall ? 0.92 : plan.step) * width, Math.max(52, 0.44 * width));
  return { arrangement, width, height, step, piles, corner, reserved: 0 };
}

/**
 * Where every card lies. A column closes up as far as it must to fit.
 * @param {Layout} layout
 * @param {Position} position
 */
export function spotsOf(layout, position) {
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  for (const [pile, cards] of pilesOf(position)) {
    const { x, y, height } = /** @type {Box} */ (layout.piles.get(pile));
    const fitting = (/** @type {number} */ room) =>
      (room - layout.height) / Math.max(1, cards.length - 1);
    const clear = Math.max(fitting(height - layout.reserved), LEAST_STRIP);
    const step = Math.min(layout.step, fitting(height), clear);
    for (const [index, card] of cards.entries()) {
      const strip = step && index < cards.length - 1 ? step : null;
      spots.set(card, { pile, index, strip, x, y: y + Math.round(index * step) });
    }
  }
  return spots;
}
