/** @import { Position } from "./types.js" */

export const RANKS = "A23456789TJQK";
/** In the order of the foundations on the table, so that colours alternate. */
export const SUITS = [..."SHCD"];
export const CELLS = [..."abcdefgk"];
export const COLUMNS = [..."12345678"];
export const DECK = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/**
 * The card of the same suit that is `steps` ranks higher, if there is one.
 * @param {string} card
 * @param {number} steps
 */
export function kin(card, steps) {
  const rank = RANKS[rankOf(card) - 1 + steps];
  return rank ? rank + card[1] : null;
}

/**
 * The cards of every pile, exposed card last. A foundation's key is "h" and its suit.
 * @param {Position} position
 */
export function pilesOf({ columns, cells, foundations }) {
  /** @type {Map<string, string[]>} */
  const piles = new Map();
  for (const [i, card] of cells.entries()) piles.set(CELLS[i], card ? [card] : []);
  for (const suit of SUITS) {
    const home = DECK.filter((card) => card[1] === suit && rankOf(card) <= foundations[suit]);
    piles.set(`h${suit}`, home);
  }
  for (const [i, cards] of columns.entries()) piles.set(COLUMNS[i], cards);
  return piles;
}

/**
 * The key of the pile that a move's card lands on.
 * @param {string} move
 * @param {string} card
 */
export const targetOf = (move, card) => (move[1] === "h" ? `h${card[1]}` : move[1]);

/**
 * The cards that a move carries, leading card first.
 * @param {Position} position
 * @param {string} move
 */
export function movedCards({ columns, cells }, move) {
  const source = columns[COLUMNS.indexOf(move[0])];
  if (!source) return [/** @type {string} */ (cells[CELLS.indexOf(move[0])])];
  const parent = columns[COLUMNS.indexOf(move[1])]?.at(-1);
  if (parent) return source.slice(source.indexOf(kin(parent, -1) ?? ""));
  return source.slice(-Number.parseInt(move.slice(3) || "1", 16));
}

/**
 * The position after a move that is taken to be legal. For display only: the server decides.
 * @param {Position} position
 * @param {string} move
 * @returns {Position}
 */
export function applyMove(position, move) {
  const cards = movedCards(position, move);
  const [lead] = cards;
  return {
    columns: position.columns.map((column, i) =>
      COLUMNS[i] === move[1] ? [...column, ...cards] : column.filter((c) => !cards.includes(c)),
    ),
    cells: position.cells.map((card, i) =>
      CELLS[i] === move[1] ? lead : card === lead ? null : card,
    ),
    foundations: { ...position.foundations, ...(move[1] === "h" && { [lead[1]]: rankOf(lead) }) },
  };
}
