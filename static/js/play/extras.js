// What the table asks the server about a game beyond its state: its star, and how others fared.
import { findAll } from "../dom.js";
import { getJson } from "../http.js";
import { gettext, interpolate } from "../i18n.js";
import { refreshDots } from "../waiting_dot.js";
import { showFacts } from "./facts.js";

/** @import { Session } from "./session.js" */

/** @type {WeakSet<Session>} */
const asked = new WeakSet();

/**
 * Fills in the end screen and the header for a final game, once the server can be reached.
 * @param {Session} session
 */
export async function showExtras(session) {
  if (asked.has(session) || !session.reachable) return;
  asked.add(session);
  showStar(session);
  refreshDots();
  const { deal, cells, any_card, started } = session.game;
  if (!deal || !started) return;
  const query = `cells=${cells.length}&any_card=${any_card}&others=1`;
  const reply = await getJson(`/api/deals/${deal}?${query}`).catch(() => null);
  if (!reply) asked.delete(session);
  else if (reply.body?.players && !session.closed) showFacts({ others: inWords(reply.body) });
}

/** @param {Session} session */
export async function showStar(session) {
  const { showStarOf } = await import("../star.js");
  if (!session.closed) showStarOf(findAll("[data-action=star]"), session.game.id);
}

/** @param {Session} session */
export async function starGame(session) {
  // A deal from the hand may not be stored yet.
  if (session.reachable && session.outbox.base.spare) await session.settled;
  await showStar(session);
  (await import("../star.js")).star(session.game.id);
}

/** @param {{players: number, won: number, best_moves: number | null}} counts */
function inWords({ players, won, best_moves: moves }) {
  const text =
    moves === null
      ? gettext("Others: %(won)s of %(players)s won.")
      : gettext("Others: %(won)s of %(players)s won, the best in %(moves)s moves.");
  return interpolate(text, { players, won, moves: moves ?? "" });
}
