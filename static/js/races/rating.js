import { find } from "../dom.js";
import { getJson } from "../http.js";
import { showFacts } from "../play/facts.js";

/** @import { Race } from "./types.js" */

const RETRY_MS = 2000;

/**
 * Shows what a rated race did to the viewer's rating, and where it was won or lost.
 * @param {AbortSignal} [signal] Stops it.
 * @returns {(race: Race) => void} To call with each state. It asks once their game is final.
 */
export function ratingShower(signal) {
  let hasAsked = false;
  return ({ id, rated, players, seat }) => {
    if (hasAsked || !rated || !players.some((racer) => racer.seat === seat && racer.final)) return;
    hasAsked = true;
    ask(id, signal);
  };
}

/**
 * @param {string} id
 * @param {AbortSignal} [signal]
 */
async function ask(id, signal) {
  const reply = await getJson(`/api/races/${id}/rating`, { signal }).catch(() => null);
  if (signal?.aborted || reply?.status === 404) return;
  if (reply?.status !== 200) return void setTimeout(() => ask(id, signal), RETRY_MS);
  const { rating, change, provisional, story, review } = reply.body;
  if (review) find("#race-story", HTMLAnchorElement).href = review;
  showFacts({
    raceRating: rating === null ? "" : String(rating),
    raceChange: `(${change < 0 ? "−" : "+"}${Math.abs(change)})`,
    raceProvisional: provisional,
    raceStory: story,
  });
}
