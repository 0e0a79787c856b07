// Getting ready for a spell with no network, once the table is in play.
import { Link } from "../game/link.js";
import { Outbox } from "../game/outbox.js";
import { restock } from "../play/spare_deals.js";
import { gamesWith, watchLogout } from "../storage.js";
import { forgetOldGames } from "./forgetting.js";

/** @param {string} [shown] The game on the table, which keeps itself up to date. */
export function prepare(shown) {
  // There is none over plain HTTP, and a private window may refuse it.
  navigator.serviceWorker?.register("/service-worker.js").catch(console.warn);
  restock();
  forgetOldGames(shown);
  for (const id of gamesWith("game")) if (id !== shown) checkOpenGame(id);
}

/**
 * A game may have moved on, or ended, since this browser showed it. Offline is too late to learn so.
 * @param {string} id
 */
async function checkOpenGame(id) {
  const outbox = Outbox.stored(id);
  if (!outbox || outbox.waiting || outbox.base.game.final || outbox.base.gone) return;
  const hasLeft = watchLogout();
  const now = await new Link(id).get("/line");
  if (hasLeft() || outbox.merge()) return;
  if (now?.error?.code === "not_found") outbox.markGone();
  else if (now?.game && now.game.version !== outbox.base.game.version) outbox.rebase(now);
}
