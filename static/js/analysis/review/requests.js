// A stored game is asked about by its id. An imported one has none, and is sent whole.

import { gameText, positionText } from "../../board/text.js";
import { sleep } from "../../clock.js";
import { getJson, postJson } from "../../http.js";
import { stepsOf } from "./steps.js";

/** @import { Played } from "./types.js" */

const QUEUE_FULL_MS = 1000;

/** @param {Played} game */
export async function requestReview({ id, start, line, any_card }) {
  const reply = await (id
    ? getJson(`/api/games/${id}/review`)
    : postJson("/api/review", { board: gameText(start, line, any_card) }));
  if (reply.status !== 429) return reply;
  // To a player, waiting for a place in the queue is the same as waiting in it.
  await sleep(QUEUE_FULL_MS);
  return { ...reply, status: 202 };
}

/**
 * @param {Played} game
 * @param {number} place How many moves of its line come first.
 */
export function requestShortest({ id, start, line, any_card }, place) {
  if (id) return getJson(`/api/games/${id}/shortest?place=${place}`);
  const position = stepsOf(start, line.slice(0, place)).at(-1)?.after ?? start;
  return postJson("/api/solve", { board: positionText(position, any_card) });
}
