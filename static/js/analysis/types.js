// What the server says of a game and of a position. Only the type checker reads this file.

/** @import { Reason } from "../board/purpose.js" */
/** @import { Position } from "../board/types.js" */

/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */

/**
 * @typedef {object} Played
 * @property {string | null} id Null for an imported game, which may be unfinished.
 * @property {"won" | "lost" | "playing"} status
 * @property {boolean} any_card
 * @property {number} moves
 * @property {number} [clock_ms]
 * @property {Position} start
 * @property {string[]} line
 */

/** @typedef {{verdict: Verdict, moves: number | null, proved: boolean}} Outlook */

/**
 * @typedef {object} Mistake
 * @property {number} number
 * @property {"losing" | "wasted"} kind
 * @property {number | null} cost
 * @property {boolean} proved
 * @property {string[]} better Any cards to send home, then one move. Empty if none was found.
 * @property {Reason | null} [reason] The purpose of that move.
 */

/**
 * @typedef {object} Review
 * @property {Verdict} verdict
 * @property {number | null} par
 * @property {boolean} par_proved
 * @property {string[]} solution
 * @property {Outlook[]} outlooks After 0, 1, 2… counted moves.
 * @property {Mistake[]} mistakes
 * @property {string[]} continuation Like `better`, for the last position.
 * @property {Reason | null} [continuation_reason]
 */

/** @typedef {{verdict: Verdict, solution: string[], moves: number | null, shortest: boolean}} Solution */

export {};
