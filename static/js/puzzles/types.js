// The shapes of docs/programmer/api.md. Only the type checker reads this file.

/** @import { Game, StoredLine } from "../game/types.js" */

/** @typedef {Game & {puzzle: {id: string, moves: number, rating: number}}} PuzzleGame */

/**
 * @typedef {object} Report
 * @property {PuzzleGame} game
 * @property {StoredLine} line
 * @property {number} rating The player's.
 * @property {boolean} newcomer
 * @property {number | null} change What this game did to the rating.
 * @property {string[] | null} solution Null until the game is final.
 */

export {};
