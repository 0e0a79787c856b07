import { positionText } from "../board/text.js";
import { sleep } from "../clock.js";
import { postJson } from "../http.js";
import { gettext } from "../i18n.js";
import { preference } from "../preferences.js";

/** @import { Position } from "../board/types.js" */
/** @import { Reply } from "../http.js" */

const ASK_AGAIN_MS = 1000;

/** A request that came to nothing. Its message is for the player. */
export class Refused extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * The body of a successful reply. Asks again while the server is still computing it.
 * @param {() => Promise<Reply>} request
 * @param {() => boolean} wanted Once this is false, it stops asking and gives null.
 * @returns {Promise<any>}
 */
export async function answerTo(request, wanted = () => true) {
  while (wanted()) {
    const reply = await request().catch(() => null);
    if (!wanted()) break;
    if (reply?.status === 200 && reply.body) return reply.body;
    if (reply?.status !== 202) {
      const message = gettext("The server did not answer. Check your connection and try again.");
      throw new Refused(reply?.body?.error ?? { code: "unavailable", message });
    }
    await sleep(ASK_AGAIN_MS);
  }
  return null;
}

/**
 * To a player, waiting for a place in the queue is the same as waiting in it.
 * @param {Promise<Reply>} request
 */
export async function patiently(request) {
  const reply = await request;
  if (reply.status !== 429) return reply;
  await sleep(ASK_AGAIN_MS);
  return { ...reply, status: 202 };
}

let dealing = false;

/**
 * Deals a practice game from the position, and opens it. A second tap meanwhile deals no other.
 * @param {Position} position
 * @param {boolean} anyCard
 */
export async function practise(position, anyCard) {
  if (dealing) return;
  dealing = true;
  const order = {
    board: positionText(position),
    cells: position.cells.length,
    any_card: anyCard,
    autoplay: preference("autoplay"),
  };
  try {
    const { game } = await answerTo(() => postJson("/api/games", order));
    location.assign(`/games/${game.id}`);
  } catch (error) {
    dealing = false;
    throw error;
  }
}

// The browser's Back button can bring the page back just as it was left.
addEventListener("pageshow", () => {
  dealing = false;
});
