// Sending the waiting moves of games that no table is showing.
import { Link } from "../play/link.js";
import { fetched } from "../play/opening.js";
import { Outbox } from "../play/outbox.js";
import { Sender } from "../play/sender.js";
import { gamesWith } from "./storage.js";

/** Games that this page is sending, or has found to be someone else's. @type {Set<string>} */
const taken = new Set();

/**
 * Resolves, once the server has them all, to whether any was stored.
 * @param {string} [shown] The game on the table, which sends its own.
 */
export async function sendBacklog(shown) {
  const ids = [...new Set([...gamesWith("move"), ...gamesWith("outbox")])];
  const stored = await Promise.all(ids.filter((id) => id !== shown && !taken.has(id)).map(send));
  return stored.includes(true);
}

/** @param {string} id */
async function send(id) {
  taken.add(id);
  const outbox = gamesWith("outbox").includes(id) ? await fetched(id) : Outbox.stored(id);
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
