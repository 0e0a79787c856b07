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
    const step = { place: this.moves.push(move) - 1, move, before, after };
    if (last && joins) Object.assign(last, { after, homed: last.homed + 1 });
    else if (move[1] === "h") this.steps.push({ ...step, number: 0, homed: 1, via: before });
    else this.steps.push({ ...step, number: this.count + 1, homed: 0, via: after });
  }
}
