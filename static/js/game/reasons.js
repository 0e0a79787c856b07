import { CELLS, COLUMNS, kin, RANKS } from "../board/position.js";
import { cardLabel } from "../deck/names.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { exposedRun, freeCells, runLimit } from "./rules.js";

/** @import { Position } from "../board/types.js" */

/**
 * Why a card cannot go to a pile, in the engine's words, or with null, why it can go nowhere.
 * @param {Position} position
 * @param {boolean} anyCard
 * @param {string} card
 * @param {string | null} pile
 */
export function whyNot(position, anyCard, card, pile) {
  const column = position.columns.find((cards) => cards.includes(card)) ?? [card];
  const run = column.slice(column.indexOf(card));
  if (!exposedRun(column).includes(card)) return say(gettext("%(card)s is covered."), { card });
  if (!pile) return whyNowhere(position, anyCard, run);
  const target = position.columns[COLUMNS.indexOf(pile)];
  if (target === column || position.cells[CELLS.indexOf(pile)] === card) {
    return say(gettext("%(card)s is already there."), { card: run[run.length - 1] });
  }
  if (target) return whyNotOnColumn(position, anyCard, run, target);
  if (run.length > 1) return gettext("Cells and foundations take one card at a time.");
  if (!CELLS.includes(pile)) {
    const needed = RANKS[position.foundations[card[1]]] + card[1];
    return say(gettext("The foundation needs %(needed)s before %(card)s."), { needed, card });
  }
  if (position.cells.includes(card)) return gettext("A card cannot move from one cell to another.");
  const held = position.cells[CELLS.indexOf(pile)] ?? "";
  return say(gettext("That cell already holds %(card)s."), { card: held });
}

/** @type {(text: string, cards: Record<string, string>) => string} */
const say = (text, cards) =>
  interpolate(
    text,
    Object.fromEntries(Object.entries(cards).map(([name, card]) => [name, cardLabel(card)])),
  );

/** @type {(anyCard: boolean, card: string, column: string[]) => boolean} */
const fits = (anyCard, card, column) =>
  column.length ? column.at(-1) === kin(card, 1) : anyCard || card[0] === "K";

/** @type {(position: Position, anyCard: boolean, run: string[], column: string[]) => string} */
function whyNotOnColumn(position, anyCard, run, column) {
  const base = column.at(-1);
  if (fits(anyCard, run[0], column)) return whyNotSoMany(position, anyCard, run.length, !base);
  if (!base) return gettext("An empty column takes only a king.");
  const child = kin(base, -1);
  if (!child) return gettext("Nothing goes on an ace.");
  return say(gettext("Only %(child)s goes on %(card)s."), { child, card: base });
}

/** @type {(position: Position, anyCard: boolean, run: string[]) => string} */
function whyNowhere(position, anyCard, run) {
  const [card] = run;
  const target = position.columns.find((column) => fits(anyCard, card, column));
  if (target) return whyNotSoMany(position, anyCard, run.length, !target.length);
  if (run.length === 1 && !position.cells.includes(card)) {
    return say(gettext("%(card)s has nowhere to go: every cell is taken."), { card });
  }
  const parent = kin(card, 1);
  if (!parent) return say(gettext("%(card)s needs an empty column."), { card });
  return say(gettext("%(card)s builds only on an exposed %(parent)s."), { card, parent });
}

/** @type {(position: Position, anyCard: boolean, count: number, toEmpty: boolean) => string} */
function whyNotSoMany(position, anyCard, count, toEmpty) {
  const [limit, free] = [runLimit(position, anyCard, toEmpty), freeCells(position)];
  if (count <= limit) return gettext("That card already starts a column.");
  const text =
    limit > free + 1
      ? gettext(
          "Moving %(count)s cards needs more room; your free cells and empty columns allow %(limit)s.",
        )
      : ngettext(
          "Moving %(count)s cards needs %(needed)s free cell; you have %(free)s.",
          "Moving %(count)s cards needs %(needed)s free cells; you have %(free)s.",
          count - 1,
        );
  return interpolate(text, { count, limit, needed: count - 1, free });
}
