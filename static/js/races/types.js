/**
 * @typedef {object} Racer
 * @property {number} seat
 * @property {string} name
 * @property {string} [guest_name] Without the mark that says it is a guest's.
 * @property {number | null} computer Its level.
 * @property {number} [rating] In a rated race, as it was at the start.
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
 * @property {string} url The link that all of its rounds share.
 * @property {number} round
 * @property {number | null} rounds
 * @property {number} minutes
 * @property {boolean} rated
 * @property {string | null} difficulty
 * @property {{name: string, points: number, rank: number}[]} standings
 * @property {boolean} open Whether a newcomer can join this round or the next.
 * @property {number} latecomers
 * @property {"waiting" | "starting" | "running" | "over"} status
 * @property {Racer[]} players Best first.
 * @property {{seat: number, name: string} | null} host
 * @property {string | null} starts_at
 * @property {string | null} ends_at
 * @property {string | null} rematch
 * @property {string | null} game The viewer's, as is all that follows.
 * @property {boolean} hosts
 * @property {boolean} alone
 * @property {{seat: number, name: string}[]} removed
 * @property {boolean} may_rematch
 * @property {number | null} seat
 * @property {"racing" | "hosting" | "away" | "waiting" | "removed" | null} role
 * @property {(import("../board/types.js").Position & {seat: number}) | null} board
 */
export {};
