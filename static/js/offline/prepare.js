// Getting ready for a spell with no network, once the table is in play.
import { restock } from "../play/spare_deals.js";
import { keys, read, remove } from "./storage.js";

const GAMES_KEPT = 12;
const ASIDE_MS = 30 * 24 * 3600 * 1000;

export function prepare() {
  // There is none over plain HTTP, and a private window may refuse it.
  navigator.serviceWorker?.register("/service-worker.js").catch(console.warn);
  restock();
  addEventListener("online", restock);
  forgetOldGames();
  // With no service worker, these could not be fetched when they are needed.
  import("../play/celebration.js").catch(console.warn);
  import("../play/highlights.js").catch(console.warn);
  import("../play/hint.js").catch(console.warn);
}

/** Keeps the latest, and any with a move that the server has not had and may yet take. */
function forgetOldGames() {
  /** @type {(kept: {at: number}) => boolean} */
  const isOld = ({ at }) => Date.now() - at > ASIDE_MS;
  const bases = keys("game:").map(read).filter(Boolean);
  for (const [place, base] of bases.sort((one, other) => other.at - one.at).entries()) {
    const { id } = base.game;
    const moves = keys(`move:${id}:`);
    if (moves.length ? !(base.gone && isOld(base)) : place < GAMES_KEPT) continue;
    [...moves, `game:${id}`, `clock:${id}`, `asked:${id}`].forEach(remove);
  }
  for (const key of keys("aside:")) if (isOld(read(key) ?? { at: 0 })) remove(key);
}
