import { rankOf } from "./position.js";

/** @import { Leg, Point, Spot } from "./types.js" */
/** @typedef {Map<string, Spot>} Spots */

const GLIDE_MS = 190;
const HOMING_MS = 280;
const DEAL_MS = 320;

/**
 * The journeys that turn one position into another. The cards of `via` move first and together,
 * then those bound for the foundations follow one by one.
 * @param {Spots} before
 * @param {Spots} after
 * @param {Spots} via
 */
export function planMoves(before, after, via) {
  /** @type {Map<string, Leg[]>} */
  const journeys = new Map();
  const homing = [];
  for (const [card, spot] of after) {
    const from = before.get(card) ?? spot;
    let stop = via.get(card) ?? spot;
    if (spot.pile[0] === "h" && stop.pile !== spot.pile) homing.push(card);
    else stop = spot;
    if (from.x !== stop.x || from.y !== stop.y) {
      journeys.set(card, [{ to: stop, start: 0, duration: GLIDE_MS }]);
    }
  }
  const wait = journeys.size ? GLIDE_MS : 0;
  const interval = Math.min(90, 1500 / homing.length);
  for (const [turn, card] of inHomingOrder(homing, via).entries()) {
    const to = /** @type {Spot} */ (after.get(card));
    const leg = { to, start: wait + turn * interval, duration: HOMING_MS };
    journeys.set(card, [...(journeys.get(card) ?? []), leg]);
  }
  return journeys;
}

/**
 * Low cards first, and none before a card that covers it.
 * @param {string[]} cards
 * @param {Spots} spots
 */
function inHomingOrder(cards, spots) {
  const waiting = cards.toSorted((a, b) => rankOf(a) - rankOf(b));
  /** @type {(card: string, other: string) => boolean} */
  const waitsFor = (card, other) => {
    const [mine, theirs] = [spots.get(card), spots.get(other)];
    if (card[1] === other[1] && rankOf(other) < rankOf(card)) return true;
    return !!mine && mine.pile === theirs?.pile && theirs.index > mine.index;
  };
  return cards.map(() => {
    const free = waiting.findIndex((card) => !waiting.some((other) => waitsFor(card, other)));
    return waiting.splice(Math.max(free, 0), 1)[0];
  });
}

/**
 * The journeys of a deal: across the columns row by row, then the other piles.
 * @param {Spots} spots
 */
export function planDeal(spots) {
  const turn = (/** @type {Spot} */ { pile, index }) => (+pile ? index * 8 + +pile : 200);
  const order = [...spots].sort(([, a], [, b]) => turn(a) - turn(b));
  return new Map(order.map(([card, to], i) => [card, [{ to, start: i * 11, duration: DEAL_MS }]]));
}
