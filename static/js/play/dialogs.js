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

for (const dialog of findAll("dialog", HTMLDialogElement)) {
  let opened = 0;
  dialog.addEventListener("toggle", ({ timeStamp }) => {
    opened = timeStamp;
  });
  // The second half of a double click must not close, or answer, what the first half opened.
  dialog.addEventListener("click", (event) => {
    if (event.detail > 1 && event.timeStamp - opened < 400) return event.preventDefault();
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = event.x < left || event.x > right || event.y < top || event.y > bottom;
    if (event.target === dialog && outside) dialog.close();
  });
}
