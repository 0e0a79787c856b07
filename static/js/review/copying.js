import { copyText } from "../board/clipboard.js";
import { positionText } from "../board/text.js";
import { gettext } from "../i18n.js";
import { toast } from "../play/toast.js";

/** @import { Position } from "../board/types.js" */

const MOVES_IN_A_ROW = 10;

/**
 * @param {string} text
 * @param {string} done What to tell the player.
 */
export async function copy(text, done) {
  document.querySelector("dialog")?.close();
  toast((await copyText(text)) ? done : gettext("The browser would not allow copying."));
}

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
