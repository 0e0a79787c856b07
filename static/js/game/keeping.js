// A browser that is short of room may clear a site's storage, unless it has agreed to keep it.

/** Firefox puts the question to the player, so a blip in the network must not raise it. */
const BLIP_MS = 2000;
let asked = false;

/**
 * Call it when a move could not be sent. A page asks at most once.
 * @param {() => boolean} isWaiting Whether that move is still unanswered.
 */
export function keepIfStillWaiting(isWaiting) {
  setTimeout(() => {
    if (asked || !isWaiting()) return;
    asked = true;
    // There is no such request over plain HTTP.
    navigator.storage?.persist().catch(console.warn);
  }, BLIP_MS);
}
