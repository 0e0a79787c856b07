import { formatClock } from "../clock.js";
import { find } from "../dom.js";

const ASK_AGAIN_MS = 5000;

let endsAt = 0;

/**
 * The server says how long is left, so a device whose clock is wrong still counts right.
 * @param {ParentNode} page
 */
export function setCountdown(page) {
  endsAt = Date.now() + Number(find("#countdown", HTMLElement, page).dataset.ms);
}

/** @param {() => void} atMidnight */
export function countDown(atMidnight) {
  const display = find("#countdown");
  const tick = () => {
    const left = Math.max(endsAt - Date.now(), 0);
    display.textContent = formatClock(left + 999);
    if (left === 0) atMidnight();
    setTimeout(tick, left === 0 ? ASK_AGAIN_MS : left % 1000 || 1000);
  };
  setCountdown(document);
  tick();
}
