// The mistakes that a player can be asked to correct, and what to tell them of a try.

import { applyMove, movedCards } from "../../board/position.js";
import { stepWords } from "../../game/phrases.js";
import { autoplayed, gist } from "../../game/rules.js";
import { gettext, interpolate, ngettext } from "../../i18n.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Cost } from "../board/types.js" */
/** @import { Line, Step } from "../../game/line.js" */
/** @import { Mistake, Outlook, Review } from "../types.js" */
/** @typedef {{mistake: Mistake, step: Step, goal: Outlook}} Exercise `goal` is what to match. */

/**
 * Each proved mistake that has an answer, the worst first.
 * @param {Line} line
 * @param {Review} review
 * @returns {Exercise[]}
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
 * Whether a move is the review's own answer, whichever free cell or empty column it uses.
 * @param {Exercise} exercise
 * @param {Position} position
 * @param {string} move
 */
export function isTheAnswer({ mistake, step }, position, move) {
  if (move[1] === "h") {
    const isTheCardPlayed = movedCards(position, move)[0] === movedCards(step.before, step.move)[0];
    return isTheCardPlayed || !applyMove(position, move).columns.some((cards) => cards.length);
  }
  const answer = mistake.better.reduce(applyMove, step.before);
  const isSame = gist(autoplayed(applyMove(position, move))) === gist(autoplayed(answer));
  return isSame && mistake.better.at(-1)?.[1] !== "h";
}

/**
 * @param {Exercise} exercise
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

/**
 * @param {Exercise} exercise
 * @param {string} move In words.
 * @param {Cost | null} found
 */
export function missWords({ mistake }, move, found) {
  if (found?.verdict === "unwinnable")
    return interpolate(gettext("%(move)s loses the game. Try again."), { move });
  const cost = found?.cost;
  if (!cost || !found.proved) {
    const words = cost
      ? gettext("%(move)s still wins, but the solver found no way as short. Try another.")
      : gettext("The solver could not tell whether %(move)s still wins. Try another.");
    return interpolate(words, { move });
  }
  const words =
    mistake.kind === "losing"
      ? ngettext(
          "%(move)s keeps the win, but wastes %(cost)s move. Try for better.",
          "%(move)s keeps the win, but wastes %(cost)s moves. Try for better.",
          cost,
        )
      : ngettext(
          "%(move)s wastes %(cost)s move. Try again.",
          "%(move)s wastes %(cost)s moves. Try again.",
          cost,
        );
  return interpolate(words, { move, cost });
}
