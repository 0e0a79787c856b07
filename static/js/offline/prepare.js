// Getting ready for a spell with no network, once the table is in play.
import { restock } from "../play/spare_deals.js";
import { gamesWith, keys, read, remove } from "./storage.js";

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
}

/** Keeps the latest, and every game with a move that the server has not had. */
function forgetOldGames() {
  const waiting = gamesWith("move");
  const bases = keys("game:").map(read).filter(Boolean);
  for (const { game } of bases.sort((one, other) => other.at - one.at).slice(GAMES_KEPT)) {
    if (waiting.includes(game.id)) continue;
    for (const kind of ["game", "clock", "asked"]) remove(`${kind}:${game.id}`);
  }
  for (const key of keys("aside:")) if (Date.now() - read(key)?.at > ASIDE_MS) remove(key);
}
