// What a tap on each of the table's figures says.

import { runLimit } from "../game/rules.js";
import { gettext, interpolate, ngettext } from "../i18n.js";

/** @import { Position } from "../board/types.js" */
/** @import { Game } from "../game/types.js" */

/**
 * The longest run that can move onto a card, and to an empty column if that is less.
 * @param {Position} position
 * @param {boolean} anyCard
 */
export function runLimits(position, anyCard) {
  const [limit, toEmpty] = [false, true].map((to) => Math.min(13, runLimit(position, anyCard, to)));
  const applies = toEmpty < limit && position.columns.some((cards) => !cards.length);
  return { limit, limitToEmpty: applies ? toEmpty : 0 };
}

export const explainMoves = () =>
  gettext("A run counts as one move. Moves home, and moves you undo, do not count.");

/** @param {Game} game */
export function explainPar({ par, par_proved, solved }) {
  if (par !== null && !par_proved) return gettext("Par is the shortest win that the solver found.");
  if (par === null && solved) return gettext("No win is known for this deal, so it has no par.");
  return gettext("Par is the fewest moves that win this deal.");
}

/**
 * @param {Position} position
 * @param {boolean} anyCard
 */
export function explainLimit(position, anyCard) {
  const limits = runLimits(position, anyCard);
  const text = limits.limitToEmpty
    ? gettext(
        "Up to %(limit)s cards can move onto a card, and %(limitToEmpty)s to an empty column.",
      )
    : ngettext(
        "%(limit)s card can move at once. Each free cell allows more.",
        "%(limit)s cards in a run can move at once. Each free cell allows more.",
        limits.limit,
      );
  return interpolate(text, limits);
}
