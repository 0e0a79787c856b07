import { applyMove, CELLS } from "../board/position.js";
import { autoplayed, cardsHome, legalMoves } from "./rules.js";

/** @import { Legal } from "../board/types.js" */
/** @import { Frame, Game, Outlook, Wish } from "./types.js" */

/**
 * What the player sees when nothing is waiting for an answer.
 * @param {Game} game
 * @param {{past: Frame[], future: Frame[]}} history
 * @returns {Outlook}
 */
export function outlookOf(game, { past, future } = { past: [], future: [] }) {
  const { columns, cells, foundations, moves, legal, autoplay } = game;
  return { position: { columns, cells, foundations }, moves, legal, autoplay, past, future };
}

/**
 * The legal move that grants a wish. One free cell is as good as another.
 * @param {Legal} legal
 * @param {Wish} wish
 */
export function moveFor(legal, { card, to = "" }) {
  const moves = Object.keys(legal).filter((move) => legal[move] === card);
  const toCell = moves.filter((move) => CELLS.includes(to) && CELLS.includes(move[1]));
  return moves.find((move) => move[1] === to) ?? toCell.at(0);
}

/**
 * What the server is expected to make of a wish. Where that cannot be told, nothing changes.
 * @param {Outlook} outlook
 * @param {Wish} wish
 * @param {boolean} anyCard
 * @returns {Outlook}
 */
export function foresee(outlook, wish, anyCard) {
  const { position, moves, autoplay, past, future } = outlook;
  const now = { position, moves };
  /** @type {(frame: Frame | undefined, past: Frame[], future: Frame[]) => Outlook} */
  const at = (frame, past, future) =>
    frame
      ? { ...frame, autoplay, past, future, legal: legalMoves(frame.position, anyCard) }
      : { ...outlook, past: [], future: [] };

  if (outlook.winning) return outlook;
  if (wish.do === "undo") return at(past.at(-1), past.slice(0, -1), [...future, now]);
  if (wish.do === "redo") return at(future.at(-1), [...past, now], future.slice(0, -1));
  if (wish.do === "restart" || wish.do === "rewind") return at(undefined, [], []);
  if (wish.do === "autoplay") return { ...outlook, autoplay: !!wish.on };
  const move = moveFor(outlook.legal, wish);
  if (!move) return outlook;
  const via = applyMove(position, move);
  const after = { position: autoplay ? autoplayed(via) : via, moves: moves + +(move[1] !== "h") };
  const next = { ...at(after, [...past, now], []), via };
  // The cards stream home only once the win is stored, so closing the page then loses nothing.
  if (cardsHome(after.position) === 52) return { ...next, position: via, legal: {}, winning: true };
  return next;
}
