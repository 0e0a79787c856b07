import { sleep } from "../clock.js";
import { getJson } from "../http.js";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 30_000;

/**
 * A final game's accuracy as text, once the server has it and has studied it.
 * Null if it has none.
 * @param {string} id
 * @param {AbortSignal} [signal] Stops the asking.
 */
export async function accuracyOf(id, signal) {
  for (let wait = FIRST_WAIT_MS; !signal?.aborted; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const reply = await getJson(`/api/games/${id}/accuracy`).catch(() => null);
    if (reply?.status === 200) return percentage(reply.body?.accuracy ?? null);
    await sleep(wait);
  }
  return null;
}

/**
 * As on the coach's page, only a game with no mistake rounds to 100%.
 * @param {number | null} share
 */
function percentage(share) {
  if (share === null) return null;
  const shown = share < 1 ? Math.min(share, 0.99) : share;
  return shown.toLocaleString(document.documentElement.lang, { style: "percent" });
}
