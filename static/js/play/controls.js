import { find } from "../dom.js";
import { toast } from "../toast.js";

/** @import { Table } from "./table.js" */

/** Keys that no pile is named after. */
const SHORTCUTS = {
  u: "undo",
  r: "redo",
  i: "hint",
  w: "finish",
  p: "pause",
  n: "new",
  m: "menu",
  s: "settings",
  "?": "help",
};

/**
 * Sends clicks on `data-action` buttons, and shortcuts, to their actions.
 * @param {Table} table
 * @param {Record<string, () => unknown>} actions
 */
export function connectControls(table, actions) {
  /** @param {Element | null} control */
  function act(control) {
    if (!(control instanceof HTMLElement)) return;
    const { action = "" } = control.dataset;
    const refusal = table.session?.kind.refused[action];
    if (refusal) toast(refusal);
    else if (!control.matches("[aria-disabled=true]")) actions[action]?.();
  }

  for (const [key, action] of Object.entries(SHORTCUTS))
    table.playable.shortcuts[key] = () => act(find(`[data-action=${action}]`));
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element) act(target.closest("[data-action]"));
  });
}
