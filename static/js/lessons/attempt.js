import { applyMove } from "../board/position.js";
import { autoplayed, cardsHome, homeward, legalMoves } from "../game/rules.js";

/** @import { Position } from "../board/types.js" */

/**
 * As games/lessons/lesson.py describes it.
 * @typedef {object} Lesson
 * @property {string} slug
 * @property {string} title
 * @property {string} task
 * @property {string} moral
 * @property {Position} start
 * @property {{card: string, pile: string, advice: string, legal: boolean}} trap
 * @property {number | null} within
 * @property {number} by_hand
 * @property {boolean} offers_deck
 */

/** One try at a lesson: the moves that stand, and whether it can still be done. */
export class Attempt {
  /** @type {{move: string, position: Position}[]} */
  steps = [];

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
  }

  get position() {
    return this.steps.at(-1)?.position ?? this.lesson.start;
  }

  get done() {
    return cardsHome(this.position) === 52;
  }

  /** The next move of a shortest way to finish, or undefined if none is left. */
  get best() {
    const made = this.steps.filter(({ move }) => move[1] !== "h").length;
    const win = shortestWin(autoplayed(this.position), (this.lesson.within ?? Infinity) - made);
    return win ? (homeward(this.position).at(0) ?? win.at(0)) : undefined;
  }

  /**
   * Returns whether autoplay followed the move.
   * @param {string} move
   */
  play(move) {
    const via = applyMove(this.position, move);
    const autoplay = cardsHome(via) - cardsHome(this.lesson.start) >= this.lesson.by_hand;
    this.steps.push({ move, position: autoplay ? autoplayed(via) : via });
    return autoplay;
  }
}

/**
 * A lesson has so few cards that trying every move is instant, and needs no server.
 * @param {Position} start
 * @param {number} most
 */
function shortestWin(start, most) {
  const reached = new Map([
    [keyOf(start), { position: start, line: /** @type {string[]} */ ([]) }],
  ]);
  for (const { position, line } of reached.values()) {
    if (cardsHome(position) === 52) return line;
    if (line.length >= most) continue;
    for (const move of Object.keys(legalMoves(position, false))) {
      const next = autoplayed(applyMove(position, move));
      const key = keyOf(next);
      if (!reached.has(key)) reached.set(key, { position: next, line: [...line, move] });
    }
  }
  return null;
}

/** @param {Position} position The order of its columns and cells makes no difference. */
const keyOf = ({ columns, cells }) => `${columns.map(String).sort().join("/")} ${cells.toSorted()}`;
