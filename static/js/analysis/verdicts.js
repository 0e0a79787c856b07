import { gettext, interpolate, ngettext } from "../i18n.js";

/** @import { Outlook, Solution } from "./types.js" */

/**
 * What the solver found from one position, in a sentence.
 * @param {Solution} solution
 */
export function verdictWords({ verdict, moves, shortest }) {
  if (verdict === "unwinnable") return gettext("Cannot be won: the solver has tried every way.");
  if (moves === null) return gettext("Unknown: the solver reached its limit before deciding.");
  if (moves === 0) return gettext("Can be won by sending every card home.");
  const words = shortest
    ? ngettext(
        "Can be won in %(moves)s move, and no fewer.",
        "Can be won in %(moves)s moves, and no fewer.",
        moves,
      )
    : ngettext(
        "Can be won. The best win found takes %(moves)s move; a shorter one may exist.",
        "Can be won. The best win found takes %(moves)s moves; a shorter one may exist.",
        moves,
      );
  return interpolate(words, { moves });
}

/**
 * The rules that a verdict holds under.
 * @param {{cells: number, any_card: boolean}} rules
 */
export function rulesWords({ cells, any_card }) {
  const words = any_card
    ? gettext("With %(cells)s cells, and any card in an empty column")
    : gettext("With %(cells)s cells, and only kings in empty columns");
  return interpolate(words, { cells });
}

/**
 * What the solver found, in a few words for a caption.
 * @param {Outlook} outlook
 */
export function outlookWords({ verdict, moves, proved }) {
  if (verdict === "unwinnable") return gettext("No win remains");
  if (moves === null) return gettext("Not known whether a win remains");
  if (moves === 0) return gettext("Every card can go home");
  const words = proved
    ? ngettext("%(moves)s move to win", "%(moves)s moves to win", moves)
    : ngettext("At most %(moves)s move to win", "At most %(moves)s moves to win", moves);
  return interpolate(words, { moves });
}

/**
 * The same as a figure, for a list.
 * @param {Outlook} outlook
 */
export function outlookFigure({ verdict, moves, proved }) {
  if (moves === null) return verdict === "unwinnable" ? "–" : "?";
  return proved ? String(moves) : `≤${moves}`;
}
