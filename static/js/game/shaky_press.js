// A browser presses no button for a finger that rests long or slides. With steady hands, we do.
import { apart, STEADY_SLIP_PX } from "../board/pointer.js";
import { preference } from "../preferences.js";

/** @type {{button: HTMLElement, x: number, y: number, top: number} | null} */
let press = null;

/** @param {TouchEvent} event */
function begin({ target, touches }) {
  const button = target instanceof Element && target.closest("button, a.button");
  press = null;
  if (!preference("steady") || touches.length > 1 || !(button instanceof HTMLElement)) return;
  const { clientX: x, clientY: y } = touches[0];
  press = { button, x, y, top: button.getBoundingClientRect().top };
}

/** @param {TouchEvent} event */
function end(event) {
  if (!press) return;
  const { clientX: x, clientY: y } = event.changedTouches[0];
  const scrolled = Math.abs(press.button.getBoundingClientRect().top - press.top) > STEADY_SLIP_PX;
  if (scrolled || apart(press, { x, y }) > STEADY_SLIP_PX) return;
  // Without this, the browser might press the button a second time.
  if (event.cancelable) event.preventDefault();
  press.button.click();
}

/** Covers the whole page. Calling it again changes nothing. */
export function forgiveShakyPresses() {
  addEventListener("touchstart", begin);
  addEventListener("touchend", end);
}
