// The words for a reason from games/analysis/reasons.py.
import { cardLabel } from "../deck/names.js";
import { gettext, interpolate } from "../i18n.js";
import { describeMove } from "./words.js";

/** @import { Position } from "./types.js" */
/** @typedef {{effect: string, card: string | null, goal: string}} Reason */

/**
 * What to aim for, without the move that does it.
 * @param {Reason} reason
 */
export function describeAim({ effect, goal }) {
  /** @type {Record<string, string>} */
  const aims = {
    goes_home: gettext("%(goal)s can go home."),
    frees_cell: gettext("Aim for %(goal)s. You will need another free cell."),
    empties_column: gettext("Aim for %(goal)s. You will need an empty column."),
  };
  return interpolate(aims[effect] ?? gettext("Aim for %(goal)s."), { goal: cardLabel(goal) });
}

/**
 * A move and its purpose: "J♣ onto Q♣ frees a cell, so that you can reach A♥."
 * @param {Position} position The position before the move.
 * @param {string} move
 * @param {Reason | null} [reason]
 */
export function explainMove(position, move, reason) {
  const words = describeMove(position, move, cardLabel);
  if (!reason) return `${words}.`;
  const { card, goal } = reason;
  const cards = { card: cardLabel(card ?? goal), goal: cardLabel(goal) };
  return interpolate(sentenceFor(reason), { move: words, ...cards });
}

/** @param {Reason} reason */
function sentenceFor({ effect, card, goal }) {
  switch (effect) {
    case "goes_home":
      return gettext("%(move)s. Sending a card home is never a mistake.");
    case "uncovers":
      return card === goal
        ? gettext("%(move)s uncovers %(goal)s.")
        : gettext("%(move)s uncovers %(card)s, so that you can reach %(goal)s.");
    case "digs":
      return card === goal
        ? gettext("%(move)s digs toward %(goal)s.")
        : gettext("%(move)s digs toward %(card)s, so that you can reach %(goal)s.");
    case "makes_place":
      return gettext("%(move)s makes a place for %(card)s, so that you can reach %(goal)s.");
    case "frees_cell":
      return gettext("%(move)s frees a cell, so that you can reach %(goal)s.");
    case "empties_column":
      return gettext("%(move)s empties a column, so that you can reach %(goal)s.");
    default:
      return gettext("%(move)s prepares the way to %(goal)s.");
  }
}
