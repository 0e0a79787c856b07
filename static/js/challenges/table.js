// What a challenge adds to the table: the ghost, and the player's rank on the end screen.
import { find } from "../dom.js";
import { getJson } from "../http.js";
import { gettext, interpolate } from "../i18n.js";
import { showFacts } from "../play/facts.js";
import { Ghost } from "./ghost.js";

/** @import { Context } from "../play/parts.js" */
/** @import { Game } from "../game/types.js" */

/** @param {Context} context */
export function start(context) {
  const { session, signal } = context;
  const { challenge } = /** @type {Game & {challenge: string}} */ (session.game);
  const ghost = new Ghost(session, challenge, signal);
  let asked = false;
  find("#challenge-results", HTMLAnchorElement).href = `/challenges/${challenge}`;
  return () => {
    ghost.show();
    if (asked || !session.game.final || session.game.practice) return;
    asked = true;
    showRank(context, challenge).catch(console.warn);
  };
}

/**
 * @param {Context} context
 * @param {string} challenge
 */
async function showRank({ session, signal }, challenge) {
  await session.settled;
  const { body } = await getJson(`/api/challenges/${challenge}`, { signal });
  /** @type {{rank: number | null, you: boolean}[]} */
  const placed = (body?.results ?? []).filter((/** @type {{rank: unknown}} */ { rank }) => rank);
  const rank = placed.find(({ you }) => you)?.rank;
  const words = gettext("Rank %(rank)s of %(among)s");
  showFacts({ challengeRank: rank && interpolate(words, { rank, among: placed.length }) });
}
