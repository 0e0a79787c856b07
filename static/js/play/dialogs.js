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

/** The last click outside any dialog, which may have opened one. @type {MouseEvent | null} */
let opener = null;

/** @param {MouseEvent} event */
function guardClick(event) {
  const dialog = event.target instanceof Element && event.target.closest("dialog");
  if (!dialog) {
    opener = event;
    return;
  }
  // The second half of a double tap must not close, or answer, what the first half opened.
  const echo =
    event.detail &&
    opener &&
    event.timeStamp - opener.timeStamp < 500 &&
    Math.hypot(event.x - opener.x, event.y - opener.y) < 16;
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const outside = event.x < left || event.x > right || event.y < top || event.y > bottom;
  if (echo) event.preventDefault();
  else if (event.target === dialog && outside) dialog.close();
}

document.addEventListener("click", guardClick, { capture: true });
