import { applyMove } from "../board/position.js";
import { homeward } from "./rules.js";

/** @import { Position } from "../board/types.js" */

/**
 * One move, with the cards that go home after it.
 * @typedef {object} Step
 * @property {number} number Its place among the moves that count, or 0 for a move home.
 * @property {number} place How many moves of the line, counted or not, come before it.
 * @property {string} move
 * @property {number} homed How many cards go home in it.
 * @property {Position} before
 * @property {Position} via The position between the move and the cards that go home.
 * @property {Position} after
 */

/** A start, and the moves played from it. An index is a number of steps played. */
export class Line {
  /** In notation, with every move home spelt out. @type {string[]} */
  moves = [];
  /** @type {Step[]} */
  steps = [];

  /**
   * @param {Position} start
   * @param {string[]} moves Each move home joins the step before it.
   */
  constructor(start, moves = []) {
    this.start = start;
    for (const move of moves) this.#add(move, move[1] === "h");
  }

  /** @param {import("./types.js").StoredLine} stored Gives its first `cursor` steps. */
  static of(stored, cursor = stored.cursor) {
    const line = new Line(stored.start);
    for (const step of stored.steps.slice(0, cursor))
      for (const [i, move] of step.split(" ").entries()) line.#add(move, i > 0);
    return line;
  }

  get end() {
    return this.positionAt(this.steps.length);
  }

  /** How many of its moves count. */
  get count() {
    return this.steps.findLast((step) => step.number)?.number ?? 0;
  }

  /** @param {number} index */
  positionAt(index) {
    return this.steps[index - 1]?.after ?? this.start;
  }

  /** @param {number} number A counted move. Gives the index before it, or failing that the end. */
  indexOf(number) {
    const index = this.steps.findIndex((step) => step.number >= number);
    return index < 0 ? this.steps.length : index;
  }

  /** @param {string} move It begins a step, even if it is a move home. */
  play(move, autoplay = true) {
    this.#add(move, false);
    if (autoplay) for (const home of homeward(this.end)) this.#add(home, true);
  }

  /** Takes back the last step, and returns it. */
  undo() {
    const step = this.steps.pop();
    this.moves.length = step?.place ?? 0;
    return step;
  }

  /** @type {(move: string, joins: boolean) => void} */
  #add(move, joins) {
    const [last, before] = [this.steps.at(-1), this.end];
    const after = applyMove(before, move);
    const place = this.moves.push(move) - 1;
    const [number, homed] = move[1] === "h" ? [0, 1] : [this.count + 1, 0];
    if (last && joins) Object.assign(last, { after, homed: last.homed + homed });
    else this.steps.push({ number, place, move, homed, before, via: after, after });
  }
}
