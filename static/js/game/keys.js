import { preference } from "../preferences.js";

/** @import { Board } from "../board/board.js" */
/** @typedef {Record<string, () => unknown>} Shortcuts By key. Z is "u", and Y or Shift+Z is "r". */

const PILE_KEY = /^[1-9a-hkv]$/;
const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";

/**
 * The Latin letter or digit that a key stands for. One that types neither goes by its place on
 * the keyboard: Greek ζ is z, and French é is 2.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const [, row, name] = /^(Key|Digit)(.)$/.exec(code) ?? [];
  const foreign =
    row === "Digit" ? !/^[a-z\d?]$/i.test(key) : !/[\p{sc=Latin}\p{ASCII}]/u.test(key);
  return (name && foreign ? name : key).toLowerCase();
}

/**
 * Sends a key to its shortcut, or to the board as part of a typed move.
 * @type {(event: KeyboardEvent, board: Board, shortcuts: Shortcuts) => void}
 */
export function pressKey(event, board, shortcuts) {
  const typing = event.target instanceof Element && event.target.matches(TYPED_IN);
  if (typing || event.altKey || document.querySelector("dialog[open]")) return;
  const key = keyOf(event);
  if (key === "escape") return board.letGo();
  const alias = { z: event.shiftKey ? "r" : "u", y: "r" }[key];
  if (event.ctrlKey || event.metaKey ? !alias : !preference("shortcuts")) return;
  const name = alias ?? key;
  if (event.repeat && name !== "u" && name !== "r") return;
  if (shortcuts[name]) {
    board.finishTyping();
    shortcuts[name]();
  } else if (PILE_KEY.test(key)) board.type(key);
  else return;
  event.preventDefault();
}
