import { drawArrow, pointOut } from "../board/arrow.js";
import { describeAim, explainMove } from "../board/purpose.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { toast } from "../toast.js";

/** @import { Board } from "../board/board.js" */
/** @import { Position } from "../board/types.js" */
/** @import { Hint } from "../game/types.js" */

/**
 * Tells what a hint aims for, and returns the function that tells its move.
 * @param {Board} board
 * @param {Position} position
 * @param {Hint & {move: string}} hint
 */
export function tellAim(board, position, { move, moves, reason }) {
  // Naming a card that can go home gives the move away.
  const aim = reason?.effect === "goes_home" ? null : reason;

  function tellMove() {
    board.letGo();
    drawArrow(board, move);
    if (aim) pointOut(board, aim.goal);
    const count = ngettext("%(moves)s move to win.", "%(moves)s moves to win.", moves ?? 0);
    const toWin = moves ? ` ${interpolate(count, { moves })}` : "";
    toast(explainMove(position, move, reason) + toWin);
  }

  if (aim) {
    pointOut(board, aim.goal);
    toast(`${describeAim(aim)} ${gettext("Press Hint again for the move.")}`);
  } else tellMove();
  return tellMove;
}
