import { postJson } from "../http.js";
import { gettext } from "../i18n.js";
import { toast } from "../toast.js";

/** @import { Context } from "./parts.js" */

/**
 * For a part's button that leads on to the next game of a contest.
 * @param {Context} context
 * @param {HTMLElement} button
 * @param {object} keys What to ask of POST /api/games.
 */
export async function dealNext({ session, table, signal }, button, keys) {
  if (button.matches(".thinking")) return;
  button.classList.add("thinking");
  if (session.reachable) await session.settled;
  const order = { ...keys, autoplay: session.game.autoplay };
  // A contest's game counts from its deal, so deal none if the player has gone on to another game.
  const isWanted = !signal.aborted && !session.busy;
  const reply = isWanted ? await postJson("/api/games", order).catch(() => null) : null;
  const game = reply?.body?.game;
  if (signal.aborted || (game && (await table.openStored(game.id)))) return;
  button.classList.remove("thinking");
  toast(reply?.body?.error?.message ?? gettext("No connection. Try again shortly."));
}
