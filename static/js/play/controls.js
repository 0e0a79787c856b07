import { preference } from "../preferences.js";
import { toast } from "../toast.js";

/** @import { Table } from "./table.js" */

export const PILE_KEY = /^[1-9a-hkv]$/;

/** Keys that no pile is named after. @type {Record<string, string>} */
const SHORTCUTS = {
  u: "undo",
  z: "undo",
  r: "redo",
  y: "redo",
  i: "hint",
  w: "finish",
  p: "pause",
  n: "new",
  m: "menu",
  s: "settings",
  "?": "help",
};

/**
 * The Latin letter or digit that a key stands for. One that types neither goes by its place on
 * the keyboard: Greek ζ is z, and French é is 2.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const [, row, name] = /^(Key|Digit)(.)$/.exec(code) ?? [];
  const foreign =
    row === "Digit" ? !/^[a-z\d?]$/i.test(key) : !/[\p{sc=Latin}\p{ASCII}]/u.test(key);
  return (name && foreign ? name : key).toLowerCase();
}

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

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    if (key === "escape") return table.board.letGo();
    const chord = event.ctrlKey || event.metaKey;
    if (chord ? !["z", "y"].includes(key) : !preference("shortcuts")) return;
    const action = key === "z" && event.shiftKey ? "redo" : SHORTCUTS[key];
    if (event.repeat && action !== "undo" && action !== "redo") return;
    if (action) {
      table.board.finishTyping();
      act(document.querySelector(`[data-action=${action}]`));
    } else if (PILE_KEY.test(key) && !table.session?.paused) table.board.type(key);
    else return;
    event.preventDefault();
  }

  document.addEventListener("click", ({ target, defaultPrevented }) => {
    if (target instanceof Element && !defaultPrevented) act(target.closest("[data-action]"));
  });
  document.addEventListener("keydown", pressKey);
}
