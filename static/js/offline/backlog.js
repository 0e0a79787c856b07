// Sending the waiting moves of games that no table is showing.
import { Link } from "../game/link.js";
import { Outbox } from "../game/outbox.js";
import { Sender } from "../game/sender.js";
import { gamesWaiting, gamesWith, OLD_LISTS } from "../storage.js";

/** Games that this page is sending, or has found to be someone else's. @type {Set<string>} */
const taken = new Set();

/**
 * Resolves, once the server has them all, to whether any was stored.
 * @param {string} [shown] The game on the table, which sends its own.
 */
export async function sendBacklog(shown) {
  const ids = gamesWaiting().filter((id) => id !== shown && !taken.has(id));
  const stored = await Promise.all(ids.map(sendGame));
  return stored.includes(true);
}

/** @param {string} id A game that no table is showing. */
export async function sendGame(id) {
  taken.add(id);
  // An old list does not say what game its moves were played on.
  const hasOldList = gamesWith(...Object.values(OLD_LISTS)).includes(id);
  const outbox = hasOldList ? await Outbox.fetched(id) : Outbox.stored(id);
  const link = new Link(id);
  const sender = outbox && new Sender(outbox, link);
  const hurry = () => sender?.hurry();
  addEventListener("online", hurry);
  await sender?.send();
  removeEventListener("online", hurry);
  if (link.closed) return false;
  taken.delete(id);
  // A command starts the server's clock.
  if (outbox && !outbox.view.game.final) await link.ask({ type: "presence", visible: false });
  return !!outbox;
}
