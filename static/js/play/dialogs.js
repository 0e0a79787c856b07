import { find, findAll } from "../dom.js";

/** @param {string} name */
export function openDialog(name) {
  closeDialogs();
  const dialog = find(`#${name}`, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of findAll("dialog[open]", HTMLDialogElement)) dialog.close();
}

/**
 * Asks a dialog's question, and resolves to whether the player agreed.
 * @param {string} name
 * @returns {Promise<boolean>}
 */
export function confirmed(name) {
  const dialog = openDialog(name);
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"), { once: true });
  });
}

/** What comes and goes over the table, and so can change between the halves of a double tap. */
const LAYERS = "dialog, .banner, .ending, .finish, .cover";

/** @type {{x: number, y: number, time: number, layer: Element | null}} */
let last = { x: 0, y: 0, time: -Infinity, layer: null };
let echo = false;

/** @param {Event} event */
const layerOf = ({ target }) => (target instanceof Element ? target.closest(LAYERS) : null);

/**
 * The second half of a double tap must not press what the first half opened or uncovered.
 * @param {PointerEvent} event
 */
function guardPress(event) {
  const near = Math.hypot(event.x - last.x, event.y - last.y) < 24;
  echo = near && event.timeStamp - last.time < 450 && layerOf(event) !== last.layer;
  if (echo) event.stopPropagation();
  else last = { x: event.x, y: event.y, time: -Infinity, layer: layerOf(event) };
}

/** @param {MouseEvent} event */
function guardClick(event) {
  // A click with no count came from a key.
  if (!event.detail) return;
  const { target, x, y } = event;
  if (echo) event.preventDefault();
  else if (target instanceof HTMLDialogElement) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) target.close();
  }
}

addEventListener("pointerdown", guardPress, true);
addEventListener("pointerup", ({ timeStamp }) => {
  if (!echo) last.time = timeStamp;
});
addEventListener("click", guardClick, true);
