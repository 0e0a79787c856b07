// A contest's result is the server's to give. Until it has, the table only says that it waits.
import { showFacts } from "./facts.js";
import { kindOf } from "./kinds.js";

/** @import { Outbox } from "../game/outbox.js" */
/** @typedef {"move" | "resignation" | null} Awaited */

/** An answer that comes sooner than this needs no notice. */
const PROMPT_MS = 700;
let timer = 0;

/**
 * What has ended a contest in this browser, and has yet to be answered by the server.
 * @param {Outbox} outbox
 * @returns {Awaited}
 */
export function awaitedBy({ base, view, queue }) {
  const { game } = view;
  const kind = kindOf(game);
  if (!kind.is_contest || game.practice || base.game.final || !queue.length) return null;
  if (queue.some((intent) => intent.do === "resign")) return "resignation";
  // Where there is undo, having no move left ends nothing.
  return game.final || (game.status === "lost" && kind.refused.undo) ? "move" : null;
}

/**
 * @param {Awaited} awaited
 * @param {boolean} [reachable]
 */
export function showWaiting(awaited, reachable) {
  const show = () =>
    showFacts({
      waiting: awaited,
      waitingMove: awaited === "move",
      waitingResignation: awaited === "resignation",
    });
  if (awaited && reachable) {
    timer ||= setTimeout(show, PROMPT_MS);
    return;
  }
  clearTimeout(timer);
  timer = 0;
  show();
}
