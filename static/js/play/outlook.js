import { applyMove, CELLS } from "../board/position.js";
import { autoplayed, cardsHome, legalMoves } from "./rules.js";

/** @import { Legal } from "../board/types.js" */
/** @import { Frame, Game, Outlook, Trail, Action } from "./types.js" */

const UNSEEN = { past: [null], future: [null] };

/**
 * What the player sees when nothing is waiting for an answer.
 * @param {Game} game
 * @param {{past: Trail, future: Trail}} history
 * @returns {Outlook}
 */
export function outlookOf(game, history = UNSEEN) {
  const { columns, cells, foundations, moves, legal, autoplay } = game;
  /** The server has the last word on whether a trail is empty. @type {(open: boolean, seen: Trail) => Trail} */
  const trail = (open, seen) => (open ? (seen.length ? seen : [null]) : []);
  const [past, future] = [trail(game.can_undo, history.past), trail(game.can_redo, history.future)];
  return { position: { columns, cells, foundations }, moves, legal, autoplay, past, future };
}

/**
 * The legal move that grants an action. One free cell is as good as another.
 * @param {Legal} legal
 * @param {Action} action
 */
export function moveFor(legal, { card, to = "" }) {
  const moves = Object.keys(legal).filter((move) => legal[move] === card);
  const toCell = moves.filter((move) => CELLS.includes(to) && CELLS.includes(move[1]));
  return moves.find((move) => move[1] === to) ?? toCell.at(0);
}

/**
 * False for an undo, restart or redo that has nothing to act on.
 * @param {Outlook} outlook
 * @param {string} action
 */
export function allows({ past, future }, action) {
  if (action === "undo" || action === "restart") return past.length > 0;
  return action !== "redo" || future.length > 0;
}

/**
 * What the server is expected to make of an action. Where that cannot be told, nothing changes.
 * @param {Outlook} outlook
 * @param {Action} action
 * @param {boolean} anyCard
 * @returns {Outlook}
 */
export function foresee(outlook, action, anyCard) {
  const { position, moves, autoplay, past, future } = outlook;
  const now = { position, moves };
  /** @type {(frame: Frame | null | undefined, past: Trail, future: Trail) => Outlook} */
  const at = (frame, past, future) =>
    frame
      ? { ...frame, autoplay, past, future, legal: legalMoves(frame.position, anyCard) }
      : { ...outlook, ...UNSEEN };

  if (outlook.winning || !allows(outlook, action.do)) return outlook;
  if (action.do === "undo") return at(past.at(-1), past.slice(0, -1), [...future, now]);
  if (action.do === "redo") return at(future.at(-1), [...past, now], future.slice(0, -1));
  if (action.do === "restart") return at(past[0], [], [...future, now, ...past.slice(1).reverse()]);
  if (action.do === "rewind") return at(null, [], []);
  if (action.do === "autoplay") return { ...outlook, autoplay: !!action.on };
  const move = moveFor(outlook.legal, action);
  if (!move) return outlook;
  const via = applyMove(position, move);
  const after = { position: autoplay ? autoplayed(via) : via, moves: moves + +(move[1] !== "h") };
  const next = { ...at(after, [...past, now], []), via };
  // The cards stream home only once the win is stored, so closing the page then loses nothing.
  if (cardsHome(after.position) === 52) return { ...next, position: via, legal: {}, winning: true };
  return next;
}
