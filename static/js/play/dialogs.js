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

// A click on a dialog's backdrop closes it. A click with no count came from a key.
addEventListener("click", ({ target, x, y, detail }) => {
  if (!detail || !(target instanceof HTMLDialogElement)) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) target.close();
});
