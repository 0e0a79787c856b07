// What the server says to the analysis board. Only the type checker reads this file.

/** @import { Reason } from "../../board/purpose.js" */
/** @import { Position } from "../../board/types.js" */
/** @import { Solution, Verdict } from "../types.js" */

/**
 * `cost` is the moves that a move adds to the shortest win, and `verdict` is for after it.
 * @typedef {{verdict: Verdict, cost: number | null, proved: boolean}} Cost
 */

/** @typedef {Solution & Cost & {move: string}} Option A legal move, and the best win after it. */

/** @typedef {Solution & {reason?: Reason | null, costs?: Option[] | null}} Finding */

/** @typedef {{start: Position, line: string[], position: Position}} Reached */

export {};
