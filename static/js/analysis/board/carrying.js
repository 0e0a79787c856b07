import { applyMove, CELLS, movedCards } from "../../board/position.js";
import { legalMoves } from "../../game/rules.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Line } from "../../game/line.js" */

/**
 * A line's moves under other rules, up to the first that they forbid. The same cards go to the
 * same places, but a card whose cell is gone or taken goes to a free one.
 * @param {Line} line
 * @param {Position} start The line's own start, with the new number of cells.
 * @param {boolean} anyCard
 */
export function carryOver(line, start, anyCard) {
  const carried = [];
  let [before, now] = [line.start, start];
  for (const move of line.moves) {
    const [card] = movedCards(before, move);
    const legal = legalMoves(now, anyCard);
    const ofCard = Object.keys(legal).filter((each) => legal[each] === card);
    const same =
      ofCard.find((each) => each[1] === move[1]) ??
      ofCard.find((each) => CELLS.includes(each[1]) && CELLS.includes(move[1]));
    if (!same) break;
    carried.push(same);
    [before, now] = [applyMove(before, move), applyMove(now, same)];
  }
  return carried;
}
