import { RANKS, SUITS } from "../../board/position.js";
import { pileName } from "../../board/words.js";
import { cardLabel } from "../../deck/names.js";
import { gettext, interpolate, ngettext } from "../../i18n.js";

/** @import { Draft } from "./draft.js" */

/** More missing cards than this are counted, and fewer are named. */
const FEW = 8;

/** @param {string} pile */
export const nameOf = (pile) => (pile === "cells" ? gettext("Cells") : pileName(pile));

/**
 * What is still missing or wrong, or that nothing is.
 * @param {Draft} draft
 */
export function stateOf(draft) {
  const { missing, gapped, foundations } = draft;
  if (draft.isEmpty) return gettext("Tap each column’s cards in order, the exposed card last.");
  if (draft.overfillsCells) {
    const words = gettext("The cells hold too many cards: these rules have %(cells)s.");
    return interpolate(words, { cells: draft.cells });
  }
  const gap = gapped ? interpolate(gettext("%(pile)s has a gap."), { pile: nameOf(gapped) }) : "";
  if (missing.length || gap) return `${gap} ${missingWords(missing)}`.trim();
  const tops = SUITS.filter((suit) => foundations[suit]).map((suit) =>
    cardLabel(RANKS[foundations[suit] - 1] + suit),
  );
  if (!tops.length) return gettext("All 52 cards are placed.");
  const words = gettext("Ready, if the foundations show %(cards)s.");
  return interpolate(words, { cards: tops.join(" ") });
}

/** @param {string[]} missing */
function missingWords(missing) {
  const count = missing.length;
  if (count > FEW)
    return interpolate(ngettext("%(count)s card to go.", "%(count)s cards to go.", count), {
      count,
    });
  const cards = missing.map(cardLabel).join(" ");
  return count ? interpolate(gettext("Missing: %(cards)s."), { cards }) : "";
}
