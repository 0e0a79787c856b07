import { gettext, interpolate } from "../i18n.js";

/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @param {string} suit "C", "D", "H" or "S" */
export function suitName(suit) {
  /** @type {Record<string, string>} */
  const names = {
    C: gettext("clubs"),
    D: gettext("diamonds"),
    H: gettext("hearts"),
    S: gettext("spades"),
  };
  return names[suit];
}

/** @param {string} rank "A", "2" to "9", "T", "J", "Q" or "K" */
export function rankName(rank) {
  /** @type {Record<string, string>} */
  const names = {
    A: gettext("ace"),
    T: "10",
    J: gettext("jack"),
    Q: gettext("queen"),
    K: gettext("king"),
  };
  return names[rank] ?? rank;
}

/**
 * "6D" is "6 of diamonds".
 * @param {string} code
 */
export function cardName(code) {
  // Translators: with no article, since it goes into other sentences as it is.
  return interpolate(gettext("%(rank)s of %(suit)s"), {
    rank: rankName(code[0]),
    suit: suitName(code[1]),
  });
}

/**
 * "6D" is "6♦".
 * @param {string} code
 */
export function cardLabel(code) {
  return code[0].replace("T", "10") + SYMBOLS[code[1]];
}
