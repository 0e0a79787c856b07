import { create, find } from "./dom.js";

const CARD = /((?:10|[2-9AJQK])[♠♥♣♦])/;

let timer = 0;

/** @param {string} text Shown for long enough to read, and read aloud. Empty text clears it. */
export function toast(text) {
  const element = find("#toast");
  element.replaceChildren(...withCardsInColour(text));
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), 2500 + 50 * text.length);
}

/** @param {string} text */
export const withCardsInColour = (text) =>
  text
    .split(CARD)
    .map((part, i) => (i % 2 ? inSuitColour(part) : part))
    .filter(Boolean);

/** @param {string} label Such as "10♦". */
function inSuitColour(label) {
  return create("b", { class: `suit-${"SHCD"["♠♥♣♦".indexOf(label.slice(-1))]}` }, label);
}
