// The shapes of docs/protocol.md, and of the page's own state. Only the type checker reads this.

/** @import { Legal, Position } from "../board/types.js" */

/**
 * @typedef {object} GameFacts
 * @property {string} id
 * @property {string} kind
 * @property {number} version
 * @property {"playing" | "won" | "lost"} status
 * @property {boolean} final
 * @property {string | null} ending
 * @property {Legal} legal
 * @property {number | null} deal
 * @property {string | null} daily
 * @property {boolean} any_card
 * @property {boolean} autoplay
 * @property {boolean} light
 * @property {number} moves
 * @property {number} undos
 * @property {number} clock_ms
 * @property {boolean} clock_running
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_finish
 * @property {boolean} dead_end
 * @property {boolean} started
 * @property {boolean} assisted
 * @property {boolean} practice
 * @property {boolean} ranked
 * @property {boolean} solved
 * @property {boolean | null} winnable
 * @property {string | null} difficulty
 * @property {number | null} par
 * @property {boolean | null} par_proved
 */

/** @typedef {Position & GameFacts} Game */

/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */

/** @typedef {{verdict: Verdict, move: string | null, moves: number | null, shortest: boolean}} Hint */

/** @typedef {{code: string, message: string}} Refusal */

/** @typedef {{version: number, clock_ms: number, clock_running: boolean}} Pulse */

/**
 * @typedef {object} Reply
 * @property {string} [type]
 * @property {string | null} [reply_to]
 * @property {Refusal | null} [error]
 * @property {Game | null} [game]
 * @property {Hint} [hint]
 */

/**
 * What the player asked for. A move is remembered by its card and the pile it is bound for.
 * @typedef {{do: string, card?: string, to?: string, on?: boolean}} Action
 */

/** @typedef {{id: string, version: number, do: string, move?: string, on?: boolean}} Command */

/**
 * An action in the queue. Once sent, it keeps its command until that is answered.
 * @typedef {Action & {id: string, command?: Command}} Intent
 */

/** @typedef {{position: Position, moves: number}} Frame */

/**
 * What undo or redo would show, next one last. A null first stands for any that this page never saw.
 * @typedef {(Frame | null)[]} Trail
 */

/**
 * The game as the player sees it, ahead of the server's answers.
 * @typedef {object} Outlook
 * @property {Position} position
 * @property {number} moves
 * @property {Legal} legal
 * @property {boolean} autoplay
 * @property {Trail} past
 * @property {Trail} future
 * @property {boolean} [winning] The last move wins, and the server has yet to store it.
 * @property {Position} [via] The position between the last move and its autoplay.
 */

export {};
