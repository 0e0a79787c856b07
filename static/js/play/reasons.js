import { CELLS, COLUMNS, kin, RANKS } from "../board/position.js";
import { cardLabel } from "../deck/names.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { exposedRun, freeCells, runLimit } from "./rules.js";

/** @import { Position } from "../board/types.js" */

/**
 * Why a card cannot go to a pile or, with null, anywhere.
 * @param {Position} position
 * @param {boolean} anyCard
 * @param {string} card
 * @param {string | null} pile
 */
export function whyNot(position, anyCard, card, pile) {
  const { columns, foundations } = position;
  const column = columns.find((cards) => cards.includes(card)) ?? [card];
  const length = column.length - column.indexOf(card);
  const parent = kin(card, 1);
  const inCell = position.cells.includes(card);
  const names = {
    card: cardLabel(card),
    parent: parent ? cardLabel(parent) : "",
    next: cardLabel(RANKS[foundations[card[1]]] + card[1]),
  };
  const say = (/** @type {string} */ text) => interpolate(text, names);

  if (!exposedRun(column).includes(card)) return say(gettext("%(card)s is covered."));
  if (pile && !COLUMNS.includes(pile)) {
    if (length > 1) return gettext("Only one card at a time can go there.");
    if (!CELLS.includes(pile)) return say(gettext("That suit’s foundation needs %(next)s next."));
    if (inCell) return say(gettext("%(card)s is already in a cell."));
    return freeCells(position) ? gettext("That cell is taken.") : gettext("Every cell is taken.");
  }
  const fits = (/** @type {string[]} */ cards) =>
    cards.length ? cards.at(-1) === parent : anyCard || !parent;
  const target = pile ? columns[COLUMNS.indexOf(pile)] : columns.find(fits);
  if (target && fits(target)) return whyNotSoMany(position, anyCard, length, !target.length);
  if (target && !target.length) return gettext("Only a king can fill an empty column.");
  if (!pile && length === 1 && !inCell) {
    return say(gettext("%(card)s has nowhere to go: every cell is taken."));
  }
  if (!parent) return say(gettext("%(card)s needs an empty column."));
  return say(gettext("%(card)s builds only on an exposed %(parent)s."));
}

/**
 * @param {Position} position
 * @param {boolean} anyCard
 * @param {number} length
 * @param {boolean} toEmpty
 */
function whyNotSoMany(position, anyCard, length, toEmpty) {
  const limit = runLimit(position, anyCard, toEmpty);
  if (length <= limit) return gettext("That card already starts a column.");
  const free = freeCells(position);
  const needed = Math.ceil(length / (limit / (free + 1))) - 1;
  const text = ngettext(
    "Moving %(length)s cards needs %(needed)s free cell; you have %(free)s.",
    "Moving %(length)s cards needs %(needed)s free cells; you have %(free)s.",
    needed,
  );
  return interpolate(text, { length, needed, free });
}
