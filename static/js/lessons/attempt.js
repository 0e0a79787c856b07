import { applyMove } from "../board/position.js";
import { Line } from "../game/line.js";
import { autoplayed, cardsHome, gist, homeward, isWon, legalMoves } from "../game/rules.js";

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
  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.line = new Line(lesson.start);
  }

  get done() {
    return isWon(this.line.end);
  }

  /** The next move of a shortest way to finish, or undefined if none is left. */
  get best() {
    const { end, count } = this.line;
    const win = shortestWin(autoplayed(end), (this.lesson.within ?? Infinity) - count);
    return win ? (homeward(end).at(0) ?? win.at(0)) : undefined;
  }

  /** @param {string} move Returns whether autoplay followed it. */
  play(move) {
    const { line, lesson } = this;
    const autoplay = cardsHome(applyMove(line.end, move)) - cardsHome(line.start) >= lesson.by_hand;
    line.play(move, autoplay);
    return autoplay;
  }
}

/**
 * A lesson has so few cards that trying every move is instant, and needs no server.
 * @param {Position} start
 * @param {number} most
 */
function shortestWin(start, most) {
  const reached = new Map([[gist(start), { position: start, line: /** @type {string[]} */ ([]) }]]);
  for (const { position, line } of reached.values()) {
    if (isWon(position)) return line;
    if (line.length >= most) continue;
    for (const move of Object.keys(legalMoves(position, false))) {
      const next = autoplayed(applyMove(position, move));
      const key = gist(next);
      if (!reached.has(key)) reached.set(key, { position: next, line: [...line, move] });
    }
  }
  return null;
}
