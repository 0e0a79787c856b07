import { gameText, positionText } from "../board/text.js";
import { copy } from "../clipboard.js";
import { gettext } from "../i18n.js";

/** @import { Position } from "../board/types.js" */

/**
 * @param {Position} position
 * @param {boolean} anyCard
 */
export function copyPosition(position, anyCard) {
  return copy(positionText(position, anyCard), gettext("Position copied."));
}

/**
 * @param {Position} start
 * @param {string[]} line
 * @param {boolean} anyCard
 */
export function copyGame(start, line, anyCard) {
  return copy(gameText(start, line, anyCard), gettext("Board and moves copied."));
}
