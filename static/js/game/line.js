import { applyMove } from "../board/position.js";

/** @import { Position } from "../board/types.js" */

/**
 * One counted move, with the foundation moves that follow it. Foundation moves that open a line
 * make a step of their own, whose number is 0.
 * @typedef {object} Step
 * @property {number} number Its place among the moves that count.
 * @property {number} place How many moves of the line, counted or not, come before it.
 * @property {string} move
 * @property {number} homed How many cards go home in it.
 * @property {Position} before
 * @property {Position} via The position between the move and the cards that go home.
 * @property {Position} after
 */

/**
 * @param {Position} start
 * @param {string[]} line Moves in notation, with every foundation move spelt out.
 */
export function stepsOf(start, line) {
  /** @type {Step[]} */
  const steps = [];
  for (const [place, move] of line.entries()) {
    const last = steps.at(-1);
    const before = last?.after ?? start;
    const after = applyMove(before, move);
    const number = (last?.number ?? 0) + 1;
    if (move[1] !== "h") steps.push({ number, place, move, homed: 0, before, via: after, after });
    else if (last) Object.assign(last, { after, homed: last.homed + 1 });
    else steps.push({ number: 0, place, move, homed: 1, before, via: before, after });
  }
  return steps;
}
