// Whether a try at an exercise is its answer, and what to say of one that is worse.

import { applyMove, movedCards } from "../../board/position.js";
import { autoplayed, gist } from "../../game/rules.js";
import { gettext, interpolate, ngettext } from "../../i18n.js";

/** @import { Reason } from "../../board/purpose.js" */
/** @import { Position } from "../../board/types.js" */
/** @import { Cost } from "../board/types.js" */

/**
 * A position in which to find a best move.
 * @typedef {object} Exercise
 * @property {Position} position
 * @property {boolean} any_card
 * @property {{moves: number | null, shortest: boolean}} win The win to match.
 * @property {string[]} better How that begins: any cards to send home, then one move.
 * @property {Reason | null} [reason] The purpose of that move.
 * @property {string} [played] The mistake that a game made here.
 * @property {boolean} [lost] Whether it lost that game.
 */

/**
 * Whether a move is the exercise's own answer, whichever free cell or empty column it uses.
 * @param {Exercise} exercise
 * @param {Position} now Its position, but for any cards that have been sent home.
 * @param {string} move
 */
export function isTheAnswer({ position, better, played }, now, move) {
  if (move[1] === "h") {
    const isTheCardPlayed =
      !!played && movedCards(now, move)[0] === movedCards(position, played)[0];
    return isTheCardPlayed || !applyMove(now, move).columns.some((cards) => cards.length);
  }
  const answer = better.reduce(applyMove, position);
  const isSame = gist(autoplayed(applyMove(now, move))) === gist(autoplayed(answer));
  return isSame && better.at(-1)?.[1] !== "h";
}

/**
 * @param {Exercise} exercise
 * @param {string} move In words.
 * @param {Cost | null} found
 */
export function missWords({ lost }, move, found) {
  if (found?.verdict === "unwinnable")
    return interpolate(gettext("%(move)s loses the game. Try again."), { move });
  const cost = found?.cost;
  if (!cost || !found.proved) {
    const words = cost
      ? gettext("%(move)s still wins, but the solver found no way as short. Try another.")
      : gettext("The solver could not tell whether %(move)s still wins. Try another.");
    return interpolate(words, { move });
  }
  const words = lost
    ? ngettext(
        "%(move)s keeps the win, but wastes %(cost)s move. Try for better.",
        "%(move)s keeps the win, but wastes %(cost)s moves. Try for better.",
        cost,
      )
    : ngettext(
        "%(move)s wastes %(cost)s move. Try again.",
        "%(move)s wastes %(cost)s moves. Try again.",
        cost,
      );
  return interpolate(words, { move, cost });
}
