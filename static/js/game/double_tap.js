// The second half of a double tap must not press what the first half put under the finger.
// With steady hands, it is a bounce, and presses nothing at all.
import { apart, STEADY_SLIP_PX } from "../board/pointer.js";
import { preference } from "../preferences.js";

/** What comes and goes over the cards. Both halves must land on the same one, or on none. */
const LAYERS = "dialog, .banner, .ending, .finish, .cover";
/** Marks a control that means something new once the first half has done its work. */
const ONE_TAP = "[data-one-tap]";
const [NEAR_PX, SOON_MS, BOUNCE_MS] = [24, 450, 600];

/** @type {{x: number, y: number, time: number, layer: Element | null}} */
let first = { x: 0, y: 0, time: -Infinity, layer: null };
let ignored = false;

/** @type {(event: Event, selector: string) => Element | null} */
const around = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @param {PointerEvent} event */
function press(event) {
  const { x, y, timeStamp, pointerType } = event;
  const layer = around(event, LAYERS);
  const [away, since] = [apart(event, first), timeStamp - first.time];
  const second = away < NEAR_PX && since < SOON_MS;
  const bounced = preference("steady") && away <= STEADY_SLIP_PX && since < BOUNCE_MS;
  // A mouse counts its own clicks, at the speed that its owner has set.
  const oneTap = pointerType !== "mouse" && !!around(event, ONE_TAP);
  ignored = bounced || (second && (layer !== first.layer || oneTap));
  if (ignored) event.stopPropagation();
  else first = { x, y, time: -Infinity, layer };
}

/** @param {PointerEvent} event */
function release({ x, y, timeStamp }) {
  if (!ignored) first = { ...first, x, y, time: timeStamp };
}

/**
 * A finger that slides has no "pointerup" once the browser takes it for a scroll.
 * @param {TouchEvent} event
 */
function lift(event) {
  if (ignored) event.stopPropagation();
  else first.time = event.timeStamp;
}

/** @param {MouseEvent} event */
function click(event) {
  const count = event.detail; // 0 for a click that came from a key
  if (!(count && ignored) && !(count > 1 && around(event, ONE_TAP))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Guards the whole page. Calling it again changes nothing. */
export function guardDoubleTaps() {
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release);
  addEventListener("touchend", lift, true);
  addEventListener("click", click, true);
}
