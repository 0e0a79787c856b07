import { suitIcon } from "../deck/faces.js";
import { create } from "../dom.js";

/**
 * A pile's outline, which keys and screen readers use as its button.
 * @param {string} key
 * @param {boolean} playable
 */
export function buildSlot(key, playable) {
  const emblem = key[1] ? suitIcon(key[1]) : "";
  const kind = +key ? "column" : key[1] ? "home" : "cell";
  const names = { class: `slot ${kind}`, "data-key": key[0] };
  if (!playable) return create("div", { ...names, "aria-hidden": "true" }, emblem);
  // One tab stop for each kind of pile; the arrows reach the rest.
  const tabindex = ["a", "hS", "1"].includes(key) ? "0" : "-1";
  return create("button", { ...names, type: "button", tabindex }, emblem);
}

/**
 * @param {string} key
 * @param {HTMLElement} slot
 */
export function buildPile(key, slot) {
  const names = { class: "pile", "data-pile": key[0], role: "group" };
  return create("div", key[1] ? { ...names, "data-suit": key[1] } : names, slot);
}
