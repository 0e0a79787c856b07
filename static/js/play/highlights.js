import { sleep } from "../clock.js";
import { create, find, icon } from "../dom.js";
import { getJson } from "../http.js";

/** @import { Session } from "./session.js" */

const MOST = 3;
/** By the last word of a highlight's kind. @type {Record<string, string>} */
const ICONS = { streak: "flame", time: "clock", rank: "chart" };

/** @type {WeakSet<Session>} */
const asked = new WeakSet();

/**
 * Adds what went well to the end screen, once the server has the win.
 * @param {Session} session
 */
export async function showHighlights(session) {
  if (asked.has(session)) return;
  asked.add(session);
  for (let wait = 1000; !session.closed; wait = Math.min(2 * wait, 30_000)) {
    await session.settled;
    const reply = await getJson(`/api/games/${session.game.id}/highlights`).catch(() => null);
    if (reply?.body?.final && !session.closed) return draw(reply.body.highlights);
    await sleep(wait);
  }
}

/** @param {{kind: string, text: string}[]} highlights */
function draw(highlights) {
  const lines = highlights.map(({ kind, text }) =>
    create("p", { class: kind }, icon(ICONS[kind.replace(/.*_/, "")] ?? "trophy"), text),
  );
  find("#highlights").replaceChildren(...lines.slice(0, MOST));
}
