// Lines that were played here while their game moved on elsewhere.
import { applyMove, movedCards } from "../board/position.js";
import { positionText } from "../board/text.js";
import { post } from "../game/link.js";
import { Outbox } from "../game/outbox.js";
import { homeward } from "../game/rules.js";

/** @import { Snapshot } from "../game/types.js" */

/**
 * Deals the line's cards as a practice game, and queues its moves.
 * @param {Snapshot} stray
 */
export async function replayAsPractice({ game, line }) {
  const { autoplay, any_card, cells } = game;
  const board = positionText(line.start);
  const reply = await post("/api/games", { board, autoplay, any_card, cells: cells.length });
  if (!reply?.game) return reply?.error ?? null;
  const outbox = Outbox.of({ game: reply.game, line: { ...line, steps: [], cursor: 0 } });
  const setAutoplay = (/** @type {boolean} */ on) =>
    outbox.view.game.autoplay === on ||
    outbox.view.game.final ||
    outbox.add({ do: "autoplay", on });
  for (const step of line.steps.slice(0, line.cursor)) {
    const [move, ...auto] = step.split(" ");
    const position = outbox.view.game;
    if (homeward(applyMove(position, move)).length) setAutoplay(auto.length > 0);
    outbox.add({ do: "move", card: movedCards(position, move)[0], to: move[1], clock_ms: 0 });
  }
  setAutoplay(autoplay);
  return outbox;
}
