// The rules again, so that the table can play ahead of the server. A test holds them to the engine's.
import { applyMove, CELLS, COLUMNS, kin, rankOf } from "../board/position.js";

/** @import { Legal, Position } from "../board/types.js" */

/** @param {Position} position */
export const freeCells = ({ cells }) => cells.filter((card) => !card).length;

/** @param {Position} position */
export const cardsHome = ({ foundations }) => Object.values(foundations).reduce((a, b) => a + b);

/** @param {Position} position */
export const isWon = (position) => cardsHome(position) === 52;

/** @param {Position} position Two have one gist if only the order of columns or cells differs. */
export const gist = ({ columns, cells }) => `${columns.toSorted().join("/")} ${cells.toSorted()}`;

/**
 * How many cards can move at once.
 * @param {Position} position
 * @param {boolean} anyCard
 * @param {boolean} toEmpty An empty target cannot also serve as a resting place.
 */
export function runLimit(position, anyCard, toEmpty = false) {
  const empty = position.columns.filter((cards) => !cards.length).length;
  return (freeCells(position) + 1) * 2 ** (anyCard ? empty - Number(toEmpty) : 0);
}

/**
 * The run at the exposed end of a column, highest card first.
 * @param {string[]} cards
 */
export const exposedRun = (cards) =>
  cards.slice(cards.findLastIndex((card, i) => cards[i - 1] !== kin(card, 1)));

/**
 * @param {Position} position
 * @param {boolean} anyCard
 */
export function legalMoves(position, anyCard) {
  const { columns, cells, foundations } = position;
  /** @type {Legal} */
  const legal = {};
  /** @type {(source: string, card: string, length: number) => void} */
  const add = (source, card, length) => {
    if (length === 1 && foundations[card[1]] === rankOf(card) - 1) legal[`${source}h`] = card;
    for (const [i, other] of cells.entries()) {
      if (length === 1 && !other && COLUMNS.includes(source)) legal[source + CELLS[i]] = card;
    }
    for (const [i, cards] of columns.entries()) {
      const empty = !cards.length;
      const fits = empty ? anyCard || card[0] === "K" : cards.at(-1) === kin(card, 1);
      if (!fits || length > runLimit(position, anyCard, empty)) continue;
      legal[source + COLUMNS[i] + (empty && length > 1 ? `v${length.toString(16)}` : "")] = card;
    }
  };
  for (const [i, card] of cells.entries()) if (card) add(CELLS[i], card, 1);
  for (const [i, cards] of columns.entries()) {
    const run = exposedRun(cards);
    for (const [place, card] of run.entries()) add(COLUMNS[i], card, run.length - place);
  }
  return legal;
}

/**
 * The moves that send home every card that can go, in the engine's order.
 * @param {Position} position
 * @returns {string[]}
 */
export function homeward(position) {
  const { columns, cells, foundations } = position;
  const exposed = [...columns.map((cards) => cards.at(-1)), ...cells];
  const place = exposed.findIndex((card) => card && foundations[card[1]] === rankOf(card) - 1);
  if (place < 0) return [];
  const move = `${[...COLUMNS, ...CELLS][place]}h`;
  return [move, ...homeward(applyMove(position, move))];
}

/**
 * The position once every card that can go home has gone.
 * @param {Position} position
 */
export const autoplayed = (position) => homeward(position).reduce(applyMove, position);

/**
 * Whether the move takes the last free cell, and no card then goes home to free another.
 * @param {Position & {autoplay: boolean}} game
 * @param {string} move
 */
export function fillsLastCell(game, move) {
  const after = applyMove(game, move);
  return CELLS.includes(move[1]) && !freeCells(game.autoplay ? autoplayed(after) : after);
}
