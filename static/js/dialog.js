import { create, icon } from "./dom.js";
import { gettext } from "./i18n.js";

/**
 * Opens a dialog that is made for the occasion, and removed when it closes.
 * @param {string} id
 * @param {string} title
 * @param {Node[]} content
 */
export function showDialog(id, title, ...content) {
  if (document.getElementById(id)) return; // a double tap
  const close = { class: "button quiet icon-only", "aria-label": gettext("Close") };
  const head = create(
    "form",
    { method: "dialog", class: "dialog-head" },
    create("h2", { id: `${id}-title` }, title),
    create("button", close, icon("close")),
  );
  const dialog = create("dialog", { id, "aria-labelledby": `${id}-title` }, head, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
