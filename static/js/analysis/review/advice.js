import { applyMove, movedCards } from "../../board/position.js";
import { describeMove } from "../../board/words.js";
import { cardLabel } from "../../deck/names.js";
import { gettext, interpolate } from "../../i18n.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Mistake } from "./types.js" */

/**
 * A better way on from a position: its words, the move to mark, and every card that it moves.
 * @param {Position} position
 * @param {string[]} moves Any cards to send home, then one move.
 * @param {string} [played] If this move's card could have gone home, that is the whole advice.
 */
export function adviceFrom(position, moves, played) {
  const [playedCard] = played ? movedCards(position, played) : [];
  const cards = [];
  let [before, words] = [position, ""];
  for (const move of moves) {
    const moved = movedCards(before, move);
    const plain = describeMove(before, move, cardLabel);
    const afterHomes = interpolate(gettext("%(move)s (cards home first)"), { move: plain });
    words = cards.length ? afterHomes : plain;
    cards.push(...moved);
    if (moved[0] === playedCard) break;
    before = applyMove(before, move);
  }
  return words ? { words, move: moves[0], cards } : null;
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
