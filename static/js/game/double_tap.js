// The second half of a double tap must not press what the first half put under the finger.

/** What comes and goes over the cards. Both halves must land on the same one, or on none. */
const LAYERS = "dialog, .banner, .ending, .finish, .cover";
/** Marks a control that means something new once the first half has done its work. */
const ONE_TAP = "[data-one-tap]";
const [NEAR_PX, SOON_MS] = [24, 450];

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
  const second = Math.hypot(x - first.x, y - first.y) < NEAR_PX && timeStamp - first.time < SOON_MS;
  // A mouse counts its own clicks, at the speed that its owner has set.
  const oneTap = pointerType !== "mouse" && !!around(event, ONE_TAP);
  ignored = second && (layer !== first.layer || oneTap);
  if (ignored) event.stopPropagation();
  else first = { x, y, time: -Infinity, layer };
}

/** @param {PointerEvent} event */
function release({ timeStamp }) {
  if (!ignored) first.time = timeStamp;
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
  addEventListener("click", click, true);
}
