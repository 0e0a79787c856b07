import { RANKS } from "./position.js";

/** @import { Position } from "./types.js" */

const MOVES_IN_A_ROW = 10;

/**
 * A position as Freecell Solver reads it, and as `format_board` writes it.
 * @param {Position} position
 * @param {boolean} [anyCard]
 */
export function positionText({ columns, cells, foundations }, anyCard = false) {
  const homes = [..."HCDS"].map((suit) => `${suit}-${RANKS[foundations[suit] - 1] ?? 0}`);
  return [
    `Foundations: ${homes.join(" ")}`,
    `Freecells: ${cells.map((card) => card ?? "-").join(" ")}`,
    ...columns.map((cards) => [":", ...cards].join(" ")),
    ...(anyCard || cells.length !== 8
      ? [`# Rules: ${cells.length} cells${anyCard ? ", any card" : ""}`]
      : []),
    "",
  ].join("\n");
}

/**
 * A game as `format_game` writes it: the board, then its moves as comments.
 * @param {Position} start
 * @param {string[]} line
 * @param {boolean} [anyCard]
 */
export function gameText(start, line, anyCard = false) {
  const rows = Array.from({ length: Math.ceil(line.length / MOVES_IN_A_ROW) }, (_, row) => {
    const moves = line.slice(row * MOVES_IN_A_ROW, (row + 1) * MOVES_IN_A_ROW);
    return `# ${moves.join(" ")}\n`;
  });
  return [positionText(start, anyCard), ...rows].join("");
}
