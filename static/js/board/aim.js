// Cards are found by where they belong, not where they are drawn, so no animation gets in the way.
import { CELLS } from "./position.js";

/** @import { Scene } from "./scene.js" */
/** @import { Box, Point } from "./types.js" */

/**
 * How far a point is from a box: 0 inside it.
 * @param {Point} point
 * @param {Box} box
 */
function distance({ x, y }, box) {
  const outside = Math.max(box.x - x, 0, x - box.x - box.width);
  return Math.hypot(outside, Math.max(box.y - y, 0, y - box.y - box.height));
}

/**
 * The pile at or close to a point, and the card there that a player could take.
 * @param {Scene} scene
 * @param {Point} point
 */
export function findAt(scene, point) {
  const gap = (/** @type {string} */ pile) => distance(point, scene.box(pile));
  const [pile] = [...scene.piles.keys()].sort((a, b) => gap(a) - gap(b));
  if (!pile || gap(pile) > 8) return null;
  const cards = pile[0] === "h" ? [] : scene.cardsIn(pile);
  const card = cards.findLast((each) => scene.spot(each).y <= point.y) ?? cards.at(0);
  const below = card && point.y > scene.spot(card).y + scene.layout.height + 12;
  return { pile, card: below ? undefined : card };
}

/**
 * The move that letting a card go here would make, or else the pile that would refuse it.
 * Touching a legal target is enough, and any cell or foundation stands for the right one.
 * @param {Scene} scene
 * @param {{cards: string[], moves: string[], grip: Point}} drag
 * @param {Point} point
 * @returns {{move?: string, pile?: string}}
 */
export function aim(scene, { cards, moves, grip }, point) {
  const { width, height, piles } = scene.layout;
  const centre = { x: point.x - grip.x + width / 2, y: point.y - grip.y + height / 2 };
  const gap = (/** @type {string} */ pile) =>
    (distance(centre, scene.box(pile)) + distance(point, scene.box(pile))) / 2;
  const nearest = [...piles.keys()].sort((a, b) => gap(a) - gap(b));
  const touched = nearest.filter((pile) => gap(pile) < width * 0.52);
  if (!touched.length || touched[0] === scene.spot(cards[0]).pile) return {};
  const moveTo = (/** @type {string} */ pile) => moves.find((move) => move[1] === pile[0]);
  const spares = CELLS.includes(touched[0]) ? nearest.filter((pile) => CELLS.includes(pile)) : [];
  return { move: [...touched, ...spares].map(moveTo).find(Boolean), pile: touched[0] };
}
