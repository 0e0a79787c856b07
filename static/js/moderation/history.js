import { applyMove } from "../board/position.js";

/** @import { Position } from "../board/types.js" */

/**
 * One entry of a game's log, as the server stored it.
 * @typedef {object} LogEvent
 * @property {number} version
 * @property {string} do
 * @property {string} move
 * @property {string} auto
 * @property {any} detail
 * @property {number} clock_ms
 * @property {number} cursor How many steps stood after it.
 * @property {number} moves
 */

/**
 * A place that the game has been. Undo and a new move make a branch, so each knows its parent.
 * @typedef {object} Place
 * @property {Place | null} parent
 * @property {string[]} moves The moves from its parent, automatic ones included.
 * @property {Position} position
 * @property {number} count The counted moves that lead to it.
 */

/** @typedef {{event: LogEvent, pause: number, from: Place, to: Place}} Entry */

/** @param {LogEvent} event */
export const isStep = (event) => event.do === "move" || event.do === "finish";

/**
 * The places that lead to one, the deal first.
 * @param {Place} place
 */
export function pathTo(place) {
  const path = [];
  for (let at = /** @type {Place | null} */ (place); at; at = at.parent) path.push(at);
  return path.reverse();
}

/** Everywhere that a game has been, worked out from its log. */
export class History {
  /** @type {Entry[]} */
  entries = [];
  /** The latest place at each cursor. @type {Place[]} */
  #places;

  /** @param {Position} start */
  constructor(start) {
    this.start = start;
    /** @type {Place} */
    this.now = { parent: null, moves: [], position: start, count: 0 };
    this.#places = [this.now];
  }

  get version() {
    return this.entries.at(-1)?.event.version ?? 0;
  }

  /** @param {LogEvent} event */
  add(event) {
    const from = this.now;
    if (isStep(event)) {
      const moves = `${event.move} ${event.auto}`.split(" ").filter(Boolean);
      const position = moves.reduce(applyMove, from.position);
      this.#places[event.cursor] = { parent: from, moves, position, count: event.moves };
    }
    this.now = this.#places[event.cursor];
    const pause = event.clock_ms - (this.entries.at(-1)?.event.clock_ms ?? 0);
    const entry = { event, pause, from, to: this.now };
    this.entries.push(entry);
    return entry;
  }
}
