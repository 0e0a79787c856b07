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
/** Upright, columns leave this much for a message, unless their strips would be thinner than: */
const [LANE, LANE_STRIP] = [64, 24];

/** In large print: the strip that holds a rank of 28 px, and how far down a whole card's reaches. */
const [LARGE_STRIP, RANK_DEPTH] = [36, 0.48];

/** @typedef {Layout["arrangement"]} Arrangement */

/**
 * @typedef {object} Options
 * @property {string} [forced] The name of an arrangement.
 * @property {boolean} [mirrored] Swaps the side piles over.
 * @property {boolean} [largePrint] Gives covered cards all the height that can be found.
 * @property {boolean} [playable] Leaves room for words.
 * @property {number} [lent] Height that the box has lent. It comes out of the columns, and shrinks no card.
 */

/**
 * Places the piles in a box, in the arrangement that gives the largest cards.
 * @param {number} across
 * @param {number} down
 * @param {number} cells
 * @param {Options} options
 * @returns {Layout}
 */
export function layOut(across, down, cells, options = {}) {
  const { forced, mirrored, largePrint, playable, lent = 0 } = options;
  const whole = down + lent;
  /** @param {Arrangement} name */
  const fit = (name) =>
    Math.min(across / ARRANGEMENTS[name].across, whole / ARRANGEMENTS[name].down);
  /** @param {Arrangement} name */
  const merit = (name) => {
    if (name === forced) return Infinity;
    const cramped = name === "beside" && whole < CRAMPED;
    return fit(name) * (cramped ? 0.75 : ARRANGEMENTS[name].favour);
  };
  const names = /** @type {Arrangement[]} */ (Object.keys(ARRANGEMENTS));
  const arrangement = names.reduce((best, name) => (merit(name) > merit(best) ? name : best));
  const plan = ARRANGEMENTS[arrangement];
  const stacked = arrangement === "stacked";
  const flanked = arrangement === "flanked";

  const width = Math.floor(fit(arrangement));
  const tall = stacked && whole > 12 * width;
  // In large print a big card has no art to show, and a shorter one leaves more for the columns.
  const squat = largePrint && width >= 64;
  const height = Math.round(width * (tall ? 1.56 : squat ? 1.15 : 1.4));
  // Side piles stand apart from the columns by some more gaps.
  const apart = flanked ? 3 : 1;
  const gaps = plan.slots + 1 + (stacked ? 0 : flanked ? 2 * apart : apart);
  const gap = Math.min((across - plan.slots * width) / gaps, 0.24 * width);
  const left = (across - plan.slots * width - (gaps - 2) * gap) / 2;
  const margin = Math.round(width * (flanked ? 0.1 : 0.16));
  const pitch = width + gap;
  const row = height + margin;
  const aside = apart * gap;
  const before = stacked ? 0 : mirrored ? pitch + aside : flanked ? 2 * pitch + aside : 0;
  const first = left + before;
  const last = first + 8 * pitch + aside;

  // Height that the columns can spare goes above the cards, and brings them down to the thumb.
  const spare = stacked && playable ? Math.max(0, down - 2 * row - 9.8 * width) : 0;
  const roomy = spare >= 2.4 * width;
  const between = margin * (roomy ? 2.8 : stacked ? 1.3 : 1.5);
  const head = margin + (roomy ? Math.min(spare - 3 * margin, 3.6 * width) : spare);
  const shelf = stacked ? head + height + between : margin;
  const top = flanked ? margin : shelf + height + between;

  /** @type {(x: number, y: number, length?: number, breadth?: number) => Box} */
  const box = (x, y, length = height, breadth = width) => ({
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(breadth),
    height: Math.floor(length),
  });
  const cellBoxes = CELLS.slice(0, cells).map((_, i) =>
    flanked
      ? box((mirrored ? last : left) + (i % 2) * pitch, shelf + (i >> 1) * row)
      : box(first + i * pitch, shelf),
  );
  const piles = new Map(cellBoxes.map((place, i) => [CELLS[i], place]));
  const homes = first + (mirrored ? 0 : 4) * pitch;
  for (const [i, suit] of SUITS.entries()) {
    if (stacked) piles.set(`h${suit}`, box(homes + i * pitch, head));
    else piles.set(`h${suit}`, box(mirrored ? left : last, margin + i * row));
  }
  for (const [i, key] of COLUMNS.entries()) {
    piles.set(key, box(first + i * pitch, top, down - top - margin / 2));
  }
  const corner = roomy
    ? box(first, margin, head - 2 * margin, 8 * pitch - gap)
    : box(first + (mirrored ? 4 * pitch : 0), margin, head + height - margin, 4 * pitch - gap);
  const tray = around(cellBoxes, Math.round(Math.min(between / 2, width / (stacked ? 6 : 11))));
  // Small cards spread out for a fingertip. Large ones need no more than their rank and suit.
  const spread = roomy ? 1.04 : tall ? 0.92 : plan.step;
  const step = largePrint
    ? Math.min(Math.max(spread, 0.76) * width, Math.max(stacked ? 52 : 38, 0.56 * width))
    : Math.min(spread * width, Math.max(52, 0.44 * width));
  const lane = stacked && playable && !largePrint ? LANE : 0;
  const lengths = { width, height, step, leastStep: squat ? LARGE_STRIP : 0, lane };
  return { arrangement, roomy, ...lengths, piles, corner, tray, reserved: {} };
}

/**
 * @param {Box[]} boxes
 * @param {number} rim
 * @returns {Box}
 */
function around(boxes, rim) {
  const [x, y] = [boxes[0].x - rim, boxes[0].y - rim];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + rim - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) + rim - y };
}

/**
 * How much shows of each covered card in a pile, which closes up as far as it must to fit.
 * @param {Layout} layout
 * @param {string} pile
 * @param {number} count
 * @param {number} reserved The room to leave clear at its foot.
 */
export function stepOf(layout, pile, count, reserved) {
  const { height } = /** @type {Box} */ (layout.piles.get(pile));
  const leaving = (/** @type {number} */ room) =>
    (height - room - layout.height) / Math.max(1, count - 1);
  const step = Math.min(layout.step, leaving(reserved), Math.max(leaving(layout.lane), LANE_STRIP));
  if (reserved || !COLUMNS.includes(pile)) return step;
  // Sooner than shrink every rank, the last card runs off the board's foot and shows only its own.
  const overrunning = leaving(RANK_DEPTH * layout.width - layout.height);
  return Math.max(step, Math.min(layout.leastStep, overrunning));
}

/**
 * Where every card lies.
 * @param {Layout} layout
 * @param {Position} position
 */
export function spotsOf(layout, position) {
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  for (const [pile, cards] of pilesOf(position)) {
    const { x, y } = /** @type {Box} */ (layout.piles.get(pile));
    const step = Math.max(0, stepOf(layout, pile, cards.length, layout.reserved[pile] ?? 0));
    for (const [index, card] of cards.entries()) {
      const strip = +pile && index < cards.length - 1 ? step : null;
      spots.set(card, { pile, index, strip, x, y: y + Math.round(index * step) });
    }
  }
  return spots;
}
