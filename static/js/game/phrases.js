import { describeMove } from "../board/words.js";
import { cardLabel } from "../deck/names.js";
import { gettext, interpolate, ngettext } from "../i18n.js";

/** @import { Step } from "./line.js" */

/**
 * What a step does, such as "7♠ to a cell".
 * @param {Step} step
 * @param {(card: string) => string} name
 */
export function stepWords({ number, homed, before, move }, name = cardLabel) {
  return number || homed === 1 ? describeMove(before, move, name) : homedWords(homed);
}

/** @param {number} count */
export function homedWords(count) {
  const words = ngettext("%(count)s card goes home", "%(count)s cards go home", count);
  return interpolate(words, { count });
}

/**
 * Where a replay stands, such as "Move 13 of 40".
 * @param {Step | undefined} step The step about to be played.
 * @param {number} total
 */
export function placeWords(step, total) {
  if (step?.number)
    return interpolate(gettext("Move %(number)s of %(total)s"), { number: step.number, total });
  if (step) return gettext("At the start");
  const words = ngettext("After %(total)s move", "After %(total)s moves", total);
  return total ? interpolate(words, { total }) : gettext("No moves yet");
}
