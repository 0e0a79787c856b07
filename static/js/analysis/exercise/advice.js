import { applyMove, movedCards } from "../../board/position.js";
import { explainMove } from "../../board/purpose.js";
import { describeMove } from "../../board/words.js";
import { cardLabel } from "../../deck/names.js";
import { gettext, interpolate } from "../../i18n.js";

/** @import { Reason } from "../../board/purpose.js" */
/** @import { Position } from "../../board/types.js" */
/** @import { Mistake } from "../types.js" */

/**
 * A better way on from a position: its name, a sentence with its purpose, the move to mark, and
 * every card that it moves.
 * @param {Position} position
 * @param {string[]} moves Any cards to send home, then one move.
 * @param {string} [played] If this move's card could have gone home, that is the whole advice.
 * @param {Reason | null} [reason] The purpose of the last of the moves.
 */
export function adviceFrom(position, moves, played, reason) {
  const [playedCard] = played ? movedCards(position, played) : [];
  const cards = [];
  let [before, words, sentence, steps] = [position, "", "", 0];
  for (const move of moves) {
    const moved = movedCards(before, move);
    words = describeMove(before, move, cardLabel);
    sentence = explainMove(before, move, ++steps === moves.length ? reason : null);
    cards.push(...moved);
    if (moved[0] === playedCard) break;
    before = applyMove(before, move);
  }
  if (steps > 1) {
    words = interpolate(gettext("%(move)s (cards home first)"), { move: words });
    sentence = interpolate(gettext("Cards home first, then %(advice)s"), { advice: sentence });
  }
  return steps ? { words, sentence, move: moves[0], cards } : null;
}

/**
 * A mistake in a few words. An unproved one says so.
 * @param {Mistake} mistake
 */
export function mistakeWords({ kind, cost, proved }) {
  if (kind === "losing") return gettext("Lost the game");
  const words = proved ? gettext("Wasted %(cost)s") : gettext("Perhaps wasted %(cost)s");
  return interpolate(words, { cost: cost ?? 0 });
}
