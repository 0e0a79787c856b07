// What the table says about a game that goes to one player as a challenge when it is over.
import { find } from "../dom.js";
import { getJson, postJson } from "../http.js";
import { gettext, interpolate } from "../i18n.js";
import { showFacts } from "../play/facts.js";
import { toast } from "../toast.js";

/** @import { Context } from "../play/parts.js" */

const RETRY_MS = 3000;

/** @param {Context} context */
export function start(context) {
  const { session, table, signal } = context;
  const stuck = find("#outgoing-stuck");
  find("#banners").prepend(stuck);
  find("button", HTMLElement, stuck).onclick = () => table.request({ do: "resign" });
  find("#outgoing-cancel").onclick = () => cancel(session.game.id);
  remindOnLeaving(context);

  /** @type {boolean | undefined} */
  let wasFinal;
  return () => {
    const { final, started, status } = session.game;
    showFacts({
      outgoingOpen: !final,
      outgoingMoved: started,
      outgoingStuck: !final && status === "lost",
    });
    if (final === wasFinal || signal.aborted) return;
    wasFinal = final;
    showFacts({ outgoingNews: gettext("Your challenge is not sent yet."), outgoingSent: false });
    showDelivery(context);
  };
}

/**
 * Only the server can say that it has gone, so this asks until it knows how the game ended.
 * @param {Context} context
 */
async function showDelivery(context) {
  const { session, signal } = context;
  const { id, final } = session.game;
  await session.settled;
  const reply = await getJson(path(id), { signal }).catch(() => null);
  if (signal.aborted || final !== session.game.final || reply?.status === 404) return;
  /** @type {{to: string | null, final: boolean, url: string | null} | null} */
  const delivery = reply?.status === 200 ? reply.body : null;
  if (!delivery || (final && !delivery.final))
    return void setTimeout(showDelivery, RETRY_MS, context);

  const { to: name, url } = delivery;
  const sent = url && name && interpolate(gettext("Sent to %(name)s."), { name });
  if (url) find("#outgoing-link", HTMLAnchorElement).href = url;
  showFacts({
    ...(name && { outgoingFor: interpolate(gettext("Challenge for %(name)s"), { name }) }),
    ...(final && { outgoingNews: sent || gettext("Your challenge was not sent.") }),
    outgoingSent: sent,
  });
}

/**
 * New game leaves this game open, so a banner over the next one leads back to it.
 * @param {Context} context
 */
function remindOnLeaving({ session, signal }) {
  const { content } = find("#outgoing-left-template", HTMLTemplateElement);
  const banner = find(".banner", HTMLElement, document.importNode(content, true));
  document.getElementById(banner.id)?.remove();
  find("a", HTMLAnchorElement, banner).href = `/games/${session.game.id}`;
  find("button", HTMLElement, banner).onclick = () => banner.remove();
  signal.addEventListener("abort", () => session.game.final || find("#banners").prepend(banner));
}

/** @param {string} game */
async function cancel(game) {
  const reply = await postJson(`${path(game)}/cancel`, {}).catch(() => null);
  if (reply?.status === 200) return location.assign(`/games/${game}`);
  find("#game-menu", HTMLDialogElement).close();
  toast(reply?.body?.error?.message ?? gettext("No connection. Try again shortly."));
}

/** @param {string} game */
const path = (game) => `/api/challenges/outgoing/${game}`;
