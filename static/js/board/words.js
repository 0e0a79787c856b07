import { cardName } from "../deck/names.js";
import { gettext, interpolate, labelled, ngettext } from "../i18n.js";
import { CELLS, COLUMNS, movedCards } from "./position.js";

/** @import { Position } from "./types.js" */

/** @param {string} pile A notation name, or a foundation's key such as "hS". */
export function pileName(pile) {
  if (COLUMNS.includes(pile)) return interpolate(gettext("Column %(name)s"), { name: pile });
  if (CELLS.includes(pile))
    return interpolate(gettext("Cell %(name)s"), { name: pile.toUpperCase() });
  if (pile === "hS") return gettext("Spades foundation");
  if (pile === "hH") return gettext("Hearts foundation");
  return pile === "hC" ? gettext("Clubs foundation") : gettext("Diamonds foundation");
}

/**
 * A pile read aloud, exposed card first.
 * @param {string} pile
 * @param {string[]} cards
 */
export function describePile(pile, cards) {
  const showing = pile[0] === "h" ? cards.slice(-1) : cards.toReversed();
  const list = showing.map((card) => cardName(card)).join(", ");
  return labelled(pileName(pile), list || gettext("empty"));
}

/**
 * A move in words, such as "6 of diamonds onto 7 of diamonds".
 * @param {Position} position The position before the move.
 * @param {string} move
 * @param {(card: string) => string} name Pass `cardLabel` for the short form, "6♦ onto 7♦".
 */
export function describeMove(position, move, name = cardName) {
  const [lead, ...rest] = movedCards(position, move);
  const run = { card: name(lead), count: rest.length };
  const cards = rest.length
    ? interpolate(
        ngettext("%(card)s with %(count)s card", "%(card)s with %(count)s cards", run.count),
        run,
      )
    : run.card;
  // Translators: these four name a move. Other sentences take them as their subject, %(move)s.
  if (move[1] === "h") return interpolate(gettext("%(cards)s to its foundation"), { cards });
  if (CELLS.includes(move[1])) return interpolate(gettext("%(cards)s to a cell"), { cards });
  const parent = position.columns[COLUMNS.indexOf(move[1])].at(-1);
  if (parent)
    return interpolate(gettext("%(cards)s onto %(parent)s"), { cards, parent: name(parent) });
  return interpolate(gettext("%(cards)s to empty column %(name)s"), { cards, name: move[1] });
}
