import { fromMarkup } from "../dom.js";
import { pip, RANKS, SUITS } from "./glyphs.js";
import { pips } from "./pips.js";

/**
 * How much of a card's top holds its rank and suit, in pixels: `--strip` in cards.css.
 * @param {number} width
 */
export function stripHeight(width) {
  return Math.max(width * 0.3, Math.min(24, width * 0.42));
}

/**
 * A face that fills its parent `.card`.
 * @param {string} code Such as "6D" or "TS".
 */
export function cardFace(code) {
  const [rank, suit] = code;
  const face = fromMarkup(`<span class="face suit-${suit}" aria-hidden="true">
<svg class="face-index" viewBox="-3.5 -1.6 44 21.2" preserveAspectRatio="xMinYMin"><path class="face-rank" d="${RANKS[rank]}"/>${pip(suit, 28.6, 9, 1)}</svg>
<svg class="face-suit" viewBox="-11 -12 22 24">${pip(suit, 0, 0, 1)}</svg>
<svg class="face-art" viewBox="-50 -60 100 120">${"AJQK".includes(rank) ? pip(suit, 0, 0, 3) : pips(rank, suit)}</svg></span>`);
  return /** @type {HTMLElement} */ (face);
}

/**
 * A suit's symbol, 1em square, in the colour of the text around it.
 * @param {string} suit "C", "D", "H" or "S"
 */
export function suitIcon(suit) {
  return fromMarkup(
    `<svg class="suit" viewBox="-11 -11 22 22" aria-hidden="true"><path d="${SUITS[suit]}"/></svg>`,
  );
}
