/**
 * @typedef {object} Racer
 * @property {number} seat
 * @property {string} name
 * @property {number} home
 * @property {number} moves
 * @property {number | null} place
 * @property {boolean} [final]
 * @property {number} [clock_ms]
 * @property {number} [score]
 * @property {boolean} [away]
 *
 * @typedef {object} Race
 * @property {string} id
 * @property {"waiting" | "starting" | "running" | "over"} status
 * @property {Racer[]} players Best first.
 * @property {{seat: number, name: string} | null} host
 * @property {string | null} starts_at
 * @property {string | null} ends_at
 * @property {string | null} rematch
 * @property {string | null} game The viewer's, as are `seat` and `role`.
 * @property {boolean} may_rematch
 * @property {number | null} seat
 * @property {"racing" | "hosting" | "away" | "removed" | null} role
 * @property {(import("../board/types.js").Position & {seat: number}) | null} board
 */
export {};
