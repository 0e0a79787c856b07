import { applyMove } from "../board/position.js";
import { describeMove } from "../board/words.js";
import { cardLabel } from "../deck/names.js";
import { gettext, interpolate, ngettext } from "../i18n.js";

/** @import { Position } from "../board/types.js" */
/** @import { Entry } from "./history.js" */

/**
 * The parts of the solver's review that the admin shows.
 * @typedef {{number: number, kind: string, cost: number | null, better: string[]}} Mistake
 * @typedef {{verdict: string, status: string, moves: number, par: number | null,
 *   losing_move: number | null, mistakes: Mistake[]}} Review
 */

/** @param {Entry} entry */
export function entryWords({ event, from }) {
  const on = event.detail?.on;
  if (event.do === "move") return describeMove(from.position, event.move, cardLabel);
  if (event.do === "hint") return hintWords(from.position, event.detail);
  /** @type {Record<string, string>} */
  const words = {
    finish: gettext("Finish"),
    undo: gettext("Undo"),
    redo: gettext("Redo"),
    restart: gettext("Restart"),
    rewind: gettext("Back to the last winnable position"),
    resign: gettext("Resigned"),
    expire: gettext("Time ran out"),
    practice: gettext("Became practice"),
    carry: gettext("Kept from another game"),
    autoplay: on ? gettext("Autoplay on") : gettext("Autoplay off"),
    light: on ? gettext("“Still winnable” light on") : gettext("“Still winnable” light off"),
  };
  return words[event.do] ?? event.do;
}

/**
 * @param {Position} position
 * @param {{verdict: string, move: string | null}} hint
 */
function hintWords(position, { verdict, move }) {
  if (!move)
    return verdict === "unwinnable" ? gettext("Hint: no win remains") : gettext("Hint: none found");
  return interpolate(gettext("Hint: %(move)s"), { move: describeMove(position, move, cardLabel) });
}

/** @param {Mistake} mistake */
export function mistakeWords({ kind, cost }) {
  if (kind === "losing") return gettext("Lost the game");
  const count = cost ?? 0;
  return interpolate(ngettext("Cost %(count)s move", "Cost %(count)s moves", count), { count });
}

/**
 * @param {Position} position
 * @param {string[]} better Any cards to send home, then one move.
 */
export function betterWords(position, better) {
  const last = better.at(-1);
  if (!last) return "";
  const move = describeMove(better.slice(0, -1).reduce(applyMove, position), last, cardLabel);
  return interpolate(gettext("Better: %(move)s"), { move });
}

/** @param {Review} review */
export function verdictWords({ verdict, status, moves, par, mistakes }) {
  const losing = mistakes.find(({ kind }) => kind === "losing");
  if (verdict === "unwinnable") return gettext("Solver: this deal could not be won.");
  if (losing)
    return interpolate(gettext("Solver: no win remained after move %(number)s."), {
      number: losing.number,
    });
  if (status !== "won" || par === null) return gettext("Solver: no losing move was found.");
  if (moves <= par) return gettext("Solver: it knows no shorter win.");
  const count = moves - par;
  const over = ngettext(
    "Solver: %(count)s move over par.",
    "Solver: %(count)s moves over par.",
    count,
  );
  return interpolate(over, { count });
}
