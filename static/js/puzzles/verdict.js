// What the page says of a game that is over.
import { describeMove } from "../board/words.js";
import { cardLabel } from "../deck/names.js";
import { Line } from "../game/line.js";
import { gettext, interpolate, ngettext } from "../i18n.js";

/** @import { PuzzleGame, Report } from "./types.js" */

/**
 * The step that missed the win.
 * @param {Report | null} result
 */
export function missOf(result) {
  return result?.game.ending === "missed" ? Line.of(result.line).steps.at(-1) : null;
}

/**
 * @param {PuzzleGame} game
 * @param {Report | null} result
 */
export function verdictFacts(game, result) {
  const { moves } = game.puzzle;
  const change = result?.change ?? null;
  return {
    praise: interpolate(gettext("%(moves)s moves, and no win is shorter."), { moves }),
    verdict: game.ending === "missed" ? gettext("Not that move") : gettext("Not solved"),
    why: whyLost(game, result),
    change: change === null ? "" : `${game.status === "won" ? "+" : "−"}${Math.abs(change)}`,
  };
}

/**
 * @param {PuzzleGame} game
 * @param {Report | null} result
 */
function whyLost(game, result) {
  if (game.ending === "abandoned") return gettext("It was left untouched for 30 days.");
  if (game.ending !== "missed") return gettext("You gave this one up.");
  const miss = missOf(result);
  // Translators: the subject of "%(move)s leaves no win…", when the move is not known.
  const move = miss ? describeMove(miss.before, miss.move, cardLabel) : gettext("That move");
  const left = game.puzzle.moves - game.moves;
  const text = left
    ? ngettext(
        "%(move)s leaves no win in %(left)s more move.",
        "%(move)s leaves no win in %(left)s more moves.",
        left,
      )
    : gettext("%(move)s does not win, and it was the last move.");
  return interpolate(text, { move, left });
}
