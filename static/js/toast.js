import { find } from "./dom.js";

let timer = 0;

/** @param {string} text Shown for long enough to read, and read aloud. Empty text clears it. */
export function toast(text) {
  const element = find("#toast");
  element.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), 2500 + 50 * text.length);
}
