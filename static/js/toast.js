import { create, find, findAll } from "./dom.js";

const CARD = /((?:10|[2-9AJQK])[♠♥♣♦])/;

const GAP_PX = 4;

let timer = 0;

/** @param {string} text Shown for long enough to read, and read aloud. Empty text clears it. */
export function toast(text) {
  const element = find("#toast");
  element.replaceChildren(...withCardsInColour(text));
  keepOffTheCards();
  addEventListener("scroll", keepOffTheCards);
  clearTimeout(timer);
  timer = setTimeout(() => element.replaceChildren(), 2500 + 50 * text.length);
}

/** A toast that floats over a page goes under its board, or else to the top of the screen. */
function keepOffTheCards() {
  const element = find("#toast");
  // The table finds bare felt for its own.
  if (!element.hasChildNodes() || element.closest(".dock")) return;
  element.style.inset = "";
  const board = findAll(".board").find((each) => each.offsetHeight);
  const { top, bottom } = board?.getBoundingClientRect() ?? { top: 0, bottom: 0 };
  const { offsetTop, offsetHeight } = element;
  if (bottom <= offsetTop || top >= offsetTop + offsetHeight) return;
  const below = innerHeight - bottom >= Math.min(offsetHeight + GAP_PX, top);
  element.style.inset = `${(below ? bottom : 0) + GAP_PX}px 0 auto`;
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
