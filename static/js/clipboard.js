import { gettext } from "./i18n.js";
import { toast } from "./toast.js";

/**
 * Copies text, and tells the player whether that worked. Call it while handling a click or a key.
 * @param {string} text
 * @param {string} done
 */
export async function copy(text, done) {
  // A dialog would hide the toast, and leaves everything outside it inert.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  toast((await written(text)) ? done : gettext("The browser would not allow copying."));
}

/**
 * Copies text without a word, and returns whether that worked.
 * @param {string} text
 */
export async function written(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A site served over plain http has no clipboard API.
    return copyBySelecting(text);
  }
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
