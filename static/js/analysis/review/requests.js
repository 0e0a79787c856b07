// A stored game is asked about by its id. An imported one has none, and is sent whole.

import { gameText, positionText } from "../../board/text.js";
import { Line } from "../../game/line.js";
import { getJson, postJson } from "../../http.js";
import { patiently } from "../asking.js";

/** @import { Played } from "../types.js" */

/** @param {Played} game */
export function requestReview({ id, start, line, any_card }) {
  if (id) return patiently(getJson(`/api/games/${id}/review`));
  return patiently(postJson("/api/review", { board: gameText(start, line, any_card) }));
}

/**
 * @param {Played} game
 * @param {number} place How many moves of its line come first.
 */
export function requestShortest({ id, start, line, any_card }, place) {
  if (id) return getJson(`/api/games/${id}/shortest?place=${place}`);
  const position = new Line(start, line.slice(0, place)).end;
  return postJson("/api/solve", { board: positionText(position, any_card) });
}
