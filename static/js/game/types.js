// For the type checker: the shapes of docs/programmer/protocol.md, and of the page's own state.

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
 * @property {boolean} can_pause
 * @property {boolean} replaceable
 * @property {string} [part] What a feature adds to its table, in place of its kind's part.
 * @property {boolean} [sealed] Its cards stay secret when it ends, so it has no review yet.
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

/**
 * @typedef {object} Hint
 * @property {Verdict} verdict
 * @property {string | null} move
 * @property {number | null} moves
 * @property {boolean} shortest
 * @property {import("../board/purpose.js").Reason | null} [reason]
 */

/** @typedef {{code: string, message: string}} Refusal */

/** @typedef {{version: number, clock_ms: number, clock_running: boolean}} Pulse */

/**
 * @typedef {object} Reply
 * @property {string} [type]
 * @property {string | null} [reply_to]
 * @property {Refusal | null} [error]
 * @property {Game | null} [game]
 * @property {StoredLine} [line]
 * @property {Hint} [hint]
 * @property {(Snapshot & {ticket: string})[]} [spares]
 */

/**
 * What the player asked for. A move is remembered by its card and the pile it is bound for, or else
 * in notation.
 * @typedef {{do: string, card?: string, to?: string, move?: string, on?: boolean}} Action
 */

/**
 * @typedef {object} Command
 * @property {string} id
 * @property {number} version
 * @property {string} do
 * @property {string} [move]
 * @property {boolean} [on]
 * @property {number} [clock_ms]
 * @property {number} [ago_ms]
 * @property {boolean} [short] Allows a reply that leaves out what was foreseen.
 */

/**
 * An action in the queue. `at` is when it was made, and gives its place. Only one that an earlier
 * release may already have sent has its `command`.
 * @typedef {Action & {id: string, at: number, clock_ms?: number, command?: Command}} Intent
 */

/**
 * A game's line as the server sends it. A step is a move and its autoplay, and `cursor` of them stand.
 * @typedef {{start: Position, steps: string[], cursor: number}} StoredLine
 */

/** @typedef {{game: Game, line: StoredLine}} Snapshot */

/**
 * @typedef {object} BaseFacts
 * @property {number} done The `at` of the last action that the server has answered.
 * @property {number} revision Rises with every write.
 * @property {number} at When it was written.
 * @property {{ticket: string, heldMs: number}} [spare] It was dealt from the hand, and is not yet stored.
 * @property {boolean} [offTable] It is played on a page of its own, and the table never opens it.
 * @property {boolean} [gone] The server no longer has it for this player.
 */

/** @typedef {Snapshot & BaseFacts} Base A game as the server last confirmed it. */

/**
 * @typedef {object} OutlookFacts
 * @property {Position} position The cards to draw.
 * @property {Position} via The position between the last move and its autoplay.
 * @property {boolean} winning The last move wins, and its cards wait a moment for the server.
 */

/** @typedef {Game & OutlookFacts} Outlook */

export {};
