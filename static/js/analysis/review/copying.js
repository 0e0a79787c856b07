import { positionText } from "../../board/text.js";
import { copy } from "../../clipboard.js";
import { gettext } from "../../i18n.js";

/** @import { Position } from "../../board/types.js" */

const MOVES_IN_A_ROW = 10;

/** @param {Position} position */
export function copyPosition(position) {
  return copy(positionText(position), gettext("Position copied."));
}

/**
 * The board, then the moves. Freecell Solver stops reading after the eighth column, and our own
 * reader skips comments, which keeps it from taking "2h" for a card.
 * @param {Position} start
 * @param {string[]} line
 */
export function copyGame(start, line) {
  const rows = Array.from({ length: Math.ceil(line.length / MOVES_IN_A_ROW) }, (_, row) => {
    const moves = line.slice(row * MOVES_IN_A_ROW, (row + 1) * MOVES_IN_A_ROW);
    return `# ${moves.join(" ")}\n`;
  });
  return copy([positionText(start), ...rows].join(""), gettext("Board and moves copied."));
}
