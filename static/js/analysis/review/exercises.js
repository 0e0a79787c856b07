// The mistakes of a review that a player can be asked to correct.

import { stepWords } from "../../game/phrases.js";
import { gettext, interpolate } from "../../i18n.js";

/** @import { Line, Step } from "../../game/line.js" */
/** @import { Mistake, Outlook, Review } from "../types.js" */
/** @typedef {{mistake: Mistake, step: Step, goal: Outlook}} Correction `goal` is what to match. */

/**
 * Each proved mistake that has an answer, the worst first.
 * @param {Line} line
 * @param {Review} review
 * @returns {Correction[]}
 */
export function exercisesIn(line, { mistakes, outlooks }) {
  const counted = line.steps.filter((step) => step.number);
  const weight = (/** @type {Mistake} */ { cost }) => cost ?? Infinity;
  return mistakes
    .filter(({ proved, better }) => proved && better.length)
    .sort((a, b) => weight(b) - weight(a))
    .map((mistake) => {
      const before = mistake.number - 1;
      return { mistake, step: counted[before], goal: outlooks[before] };
    });
}

/**
 * @param {Correction} exercise
 * @param {number} index
 * @param {number} total
 */
export function promptWords({ mistake, step }, index, total) {
  const words =
    mistake.kind === "losing"
      ? gettext("%(place)s of %(total)s. Move %(number)s, %(move)s, lost the game. What is better?")
      : gettext(
          "%(place)s of %(total)s. Move %(number)s, %(move)s, wasted %(cost)s. What is better?",
        );
  const { number, cost } = mistake;
  const move = stepWords(step);
  return interpolate(words, { place: index + 1, total, number, move, cost: cost ?? 0 });
}
