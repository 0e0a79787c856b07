import { fromMarkup } from "../dom.js";
import { movedCards, targetOf } from "./position.js";

/** @import { Board } from "./board.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Point } from "./types.js" */

/** Over every card at rest or in flight, and under one that is being carried. */
const LAYER = "390";
const ARROW = `<svg class="move-arrow" aria-hidden="true" width="100%" height="100%">
  <path stroke="#231a03" stroke-opacity=".75" stroke-width="1.5" stroke-linejoin="round"/></svg>`;

/**
 * Marks a move and draws it as an arrow, until the position or the mark changes.
 * @param {Board} board
 * @param {string | null} move
 * @param {"good" | "bad"} tone
 */
export function drawArrow(board, move, tone = "good") {
  board.mark(move, tone);
  if (!move) return;
  const { scene } = board;
  const svg = /** @type {SVGElement} */ (fromMarkup(ARROW));
  const style = { position: "absolute", inset: "0", zIndex: LAYER, pointerEvents: "none" };
  Object.assign(svg.style, style, { fill: "var(--mark)" });
  const paint = () =>
    svg.firstElementChild?.setAttribute("d", outline(...ends(scene, move), scene.layout.width));
  const drawn = new AbortController();
  const { signal } = drawn;
  signal.addEventListener("abort", () => svg.remove());
  scene.root.addEventListener("mark", () => drawn.abort(), { signal });
  for (const name of ["layout", "room"]) scene.root.addEventListener(name, paint, { signal });
  paint();
  scene.root.append(svg);
}

/**
 * Lights the card that a move is for, until the position or the mark changes.
 * @param {Board} board
 * @param {string} card
 */
export function pointOut({ scene }, card) {
  scene.flagCards("sought", [card]);
  scene.root.addEventListener("mark", () => scene.flag("sought", []), { once: true });
}

/**
 * Both ends keep below the strip that holds a card's rank and suit.
 * @param {Scene} scene
 * @param {string} move
 * @returns {[Point, Point]}
 */
function ends(scene, move) {
  const { width, height } = scene.layout;
  const [card] = movedCards(scene.position, move);
  const pile = targetOf(move, card);
  const top = scene.cardsIn(pile).at(-1);
  const [from, to] = [scene.spot(card), top ? scene.spot(top) : scene.box(pile)];
  return [
    { x: from.x + width / 2, y: from.y + (from.strip ? 0.85 * from.strip : 0.6 * height) },
    { x: to.x + width / 2, y: to.y + 0.6 * height },
  ];
}

/**
 * A bowed shaft that widens toward its head, as an SVG path.
 * @param {Point} from
 * @param {Point} to
 * @param {number} cardWidth
 */
function outline(from, to, cardWidth) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const head = Math.min(10 + 0.24 * cardWidth, length / 2);
  // The bow hangs down, toward the bare felt.
  const bow = (dx < 0 ? -1 : 1) * Math.min(0.14, cardWidth / length);
  const bend = { x: from.x + dx / 2 - dy * bow, y: from.y + dy / 2 + dx * bow };
  const leaving = Math.atan2(bend.y - from.y, bend.x - from.x);
  const arriving = Math.atan2(to.y - bend.y, to.x - bend.x);
  const neck = { x: to.x - head * Math.cos(arriving), y: to.y - head * Math.sin(arriving) };
  /** @type {(point: Point, heading: number, heads: number) => string} */
  const beside = ({ x, y }, heading, heads) =>
    `${x - heads * head * Math.sin(heading)} ${y + heads * head * Math.cos(heading)}`;
  const midway = Math.atan2(dy, dx);
  return `M${beside(from, leaving, 0.09)}
    Q${beside(bend, midway, 0.14)} ${beside(neck, arriving, 0.19)}
    L${beside(neck, arriving, 0.52)} ${to.x} ${to.y} ${beside(neck, arriving, -0.52)}
    L${beside(neck, arriving, -0.19)}
    Q${beside(bend, midway, -0.14)} ${beside(from, leaving, -0.09)}Z`;
}
