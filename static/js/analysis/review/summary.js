import { stepWords } from "../../game/phrases.js";
import { gettext, interpolate, ngettext } from "../../i18n.js";
import { adviceFrom } from "../exercise/advice.js";
import { outlookWords } from "../verdicts.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Line, Step } from "../../game/line.js" */
/** @import { Outlook, Played, Review } from "../types.js" */
/** @typedef {{words: string, number?: number}} Summary `number` is the move to look at. */

/**
 * What decided the game, in a sentence or two.
 * @param {Played["status"]} status
 * @param {Line} line
 * @param {Review} review
 * @returns {Summary}
 */
export function summarise(status, { steps, end }, review) {
  const counted = steps.filter((step) => step.number);
  if (status === "won") return ofAWin(counted, review);
  if (review.verdict === "unwinnable")
    return { words: gettext("This deal cannot be won, so no move was to blame.") };
  if (review.verdict === "unknown")
    return { words: gettext("The solver could not decide whether this deal can be won.") };

  const last = review.outlooks.findLastIndex(({ verdict }) => verdict === "winnable");
  const [outlook, step, number] = [review.outlooks[last], counted[last], last + 1];
  if (!step) {
    if (status === "playing") {
      const words = gettext("The game is unfinished. %(outlook)s.");
      return { words: interpolate(words, { outlook: outlookWords(outlook) }), number };
    }
    const way = wayOn(end, review.continuation, outlook);
    return { words: `${gettext("The game could still be won when it ended.")} ${way}`, number };
  }
  const losing = review.mistakes.find(({ kind }) => kind === "losing");
  if (!losing) {
    const words = gettext(
      "A win remained before move %(number)s. The solver could not decide about the position after it.",
    );
    return { words: interpolate(words, { number }), number };
  }
  const blame = interpolate(gettext("Move %(number)s, %(move)s, lost the game."), {
    number,
    move: stepWords(step),
  });
  // The better move goes unnamed, so that the player can still look for it.
  return { words: `${blame} ${wayOn(step.before, [], outlook)}`, number };
}

/**
 * @param {Position} position
 * @param {string[]} better
 * @param {Outlook} outlook
 */
function wayOn(position, better, { moves, proved }) {
  if (!moves) return gettext("Every card could go home.");
  const move = adviceFrom(position, better)?.words ?? gettext("Another move");
  const words = proved
    ? gettext("%(move)s still won in %(moves)s.")
    : gettext("%(move)s still won in %(moves)s or fewer.");
  return interpolate(words, { move, moves });
}

/**
 * @param {Step[]} counted
 * @param {Review} review
 * @returns {Summary}
 */
function ofAWin(counted, { par, par_proved, mistakes }) {
  const moves = counted.length;
  const won = interpolate(ngettext("Won in %(moves)s move", "Won in %(moves)s moves", moves), {
    moves,
  });
  const over = moves - (par ?? moves);
  if (!over) {
    const words = par_proved
      ? gettext("%(won)s. That is perfect play: no win is shorter.")
      : gettext("%(won)s. The solver found no shorter win, though one may exist.");
    return { words: interpolate(words, { won }) };
  }
  const against = par_proved
    ? gettext("%(won)s, %(over)s over par.")
    : gettext("%(won)s, %(over)s more than the best win found.");
  const result = interpolate(against, { won, over });
  const [worst] = mistakes
    .filter(({ proved }) => proved)
    .toSorted((a, b) => (b.cost ?? 0) - (a.cost ?? 0));
  if (!worst) return { words: result };
  const { number, cost } = worst;
  const blame = interpolate(gettext("Move %(number)s, %(move)s, wasted %(cost)s."), {
    number,
    move: stepWords(counted[number - 1]),
    cost: cost ?? 0,
  });
  return { words: `${result} ${blame}`, number };
}
