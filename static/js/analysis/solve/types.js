// What the server says of a board. Only the type checker reads this file.

/** @import { Position } from "../../board/types.js" */

/**
 * @typedef {object} Reading
 * @property {string} board
 * @property {Position} start
 * @property {number} cells
 * @property {boolean} any_card
 * @property {string[]} line The game's moves, if it has any.
 * @property {string | null} review The address of the game's review, if it has moves.
 * @property {string | null} line_error What is wrong with its moves.
 * @property {number} [deal] The number that was asked for, which the page adds.
 * @property {string} [text] An uploaded file's own.
 */

export {};
