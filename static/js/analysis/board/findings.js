import { applyMove } from "../../board/position.js";
import { positionText } from "../../board/text.js";
import { Line } from "../../game/line.js";
import { autoplayed } from "../../game/rules.js";
import { postJson } from "../../http.js";
import { answerTo, patiently } from "../asking.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Finding, Reached } from "./types.js" */

/** The server reads no longer a list of moves. */
const MOST_MOVES = 2000;

/** @param {Finding} finding */
export const isSettled = ({ shortest, verdict }) => shortest || verdict === "unwinnable";

/**
 * What the solver has said of each position. One answer settles every position on its win, and
 * costs settle every position a move away, so most moves need no request.
 */
export class Findings {
  /** @type {Map<string, Finding>} */
  #known = new Map();

  /** @param {boolean} anyCard */
  constructor(anyCard) {
    this.anyCard = anyCard;
  }

  /** @param {Position} position */
  of(position) {
    return this.#known.get(positionText(position));
  }

  /**
   * A short search. The moves go with it, so that the server can decline where they began.
   * @param {Reached} reached
   * @param {boolean} costs
   * @param {AbortSignal} signal
   */
  search({ start, line, position }, costs, signal) {
    const [board, moves] = line.length > MOST_MOVES ? [position, []] : [start, line];
    const keys = { board: positionText(board, this.anyCard), moves: moves.join(" "), costs };
    return this.#ask("/api/analysis", keys, position, signal);
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  searchLonger(position, signal) {
    const board = positionText(position, this.anyCard);
    return this.#ask("/api/solve", { board }, position, signal);
  }

  /**
   * @param {Position} position
   * @param {Finding} finding
   */
  learn(position, finding) {
    const { verdict, solution, moves, shortest } = finding;
    if (moves === null) this.#keep(autoplayed(position), { verdict, solution, moves, shortest });
    const { steps } = new Line(position, solution);
    for (const [i, { after, number }] of steps.entries()) {
      const rest = solution.slice(steps[i + 1]?.place ?? solution.length);
      this.#keep(after, { verdict, solution: rest, moves: (moves ?? 0) - number, shortest });
    }
    for (const option of finding.costs ?? []) this.learn(applyMove(position, option.move), option);
    // Last, because the win after a wasted move may come back through here.
    this.#keep(position, finding);
  }

  /**
   * @param {string} route
   * @param {object} keys
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async #ask(route, keys, position, signal) {
    const request = () => patiently(postJson(route, keys, { signal }));
    const found = await answerTo(request, () => !signal.aborted);
    if (found) this.learn(position, found);
  }

  /**
   * Costs are measured against their own finding, so they go when a better one comes.
   * @param {Position} position
   * @param {Finding} finding
   */
  #keep(position, finding) {
    const old = this.of(position);
    if (!old || finding.costs || improvesOn(finding, old))
      this.#known.set(positionText(position), finding);
  }
}

/**
 * @param {Finding} finding
 * @param {Finding} old
 */
function improvesOn(finding, old) {
  if (isSettled(old)) return false;
  return isSettled(finding) || (finding.moves ?? Infinity) < (old.moves ?? Infinity);
}
