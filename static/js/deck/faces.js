import { create, fromMarkup } from "../dom.js";
import { ace, court } from "./courts.js";
import { pip, RANKS, SUITS } from "./glyphs.js";

/**
 * For each rank, the heights of its side pairs and of its middle pips, from -1 (top) to 1.
 * @type {Record<string, [number[], number[]]>}
 */
const LAYOUTS = {
  2: [[], [-0.8, 0.8]],
  3: [[], [-1, 0, 1]],
  4: [[-0.9, 0.9], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -0.333, 0.333, 1], [0]],
  T: [
    [-1, -0.333, 0.333, 1],
    [-0.667, 0.667],
  ],
};

/**
 * @param {string} rank
 * @param {string} suit
 */
function pips(rank, suit) {
  const [pairs, middles] = LAYOUTS[rank];
  const crowded = pairs.length === 4;
  const [size, reach] = crowded ? [1.15, 42] : [rank === "2" || rank === "4" ? 1.45 : 1.3, 39];
  /** @type {(x: number, height: number) => string} */
  const place = (x, height) => pip(suit, x, height * reach, height > 0 ? -size : size);
  return [
    ...pairs.map((height) => place(-27, height) + place(27, height)),
    ...middles.map((height) => place(0, height)),
  ].join("");
}

/**
 * A face that fills its parent `.card`.
 * @param {string} code Such as "6D" or "TS".
 */
export function cardFace(code) {
  const face = bareFace(code);
  addArt(face, code);
  return face;
}

/**
 * Only the rank and suit, which are all that a covered card shows.
 * @param {string} code
 */
export function bareFace([rank, suit]) {
  const index = [
    `<svg class="face-index" viewBox="-3.5 -1.6 20 21.2" preserveAspectRatio="none"><path class="face-rank" d="${RANKS[rank]}"/></svg>`,
    `<svg class="face-index" viewBox="-10.6 -10.6 21.2 21.2">${pip(suit, 0, 0, 1)}</svg>`,
  ];
  return create(
    "span",
    { class: `face suit-${suit}`, "aria-hidden": "true" },
    ...index.map(copyOf),
  );
}

/** @type {Map<string, Element>} */
const parsed = new Map();

/** @param {string} markup Copying an element is quicker than parsing it again. */
function copyOf(markup) {
  const element = parsed.get(markup) ?? fromMarkup(markup);
  parsed.set(markup, element);
  return element.cloneNode(true);
}

/**
 * Completes a bare face, and leaves a whole one as it is.
 * @param {Element} face
 * @param {string} code
 */
export function addArt(face, [rank, suit]) {
  if (face.classList.contains("with-art")) return;
  face.classList.add("with-art");
  face.insertAdjacentHTML("beforeend", body(rank, suit));
}

/**
 * The art for every size: cards.css chooses by the size of the card and of its print.
 * @param {string} rank
 * @param {string} suit
 */
function body(rank, suit) {
  const frame = 'viewBox="-50 -60 100 120"';
  const plain = `<svg class="face-suit" viewBox="-11 -12 22 24">${pip(suit, 0, 0, 1)}</svg>`;
  if ("JQK".includes(rank))
    return `<svg class="face-court" ${frame}>${court(rank + suit)}</svg>${plain}`;
  return `${plain}<svg class="face-art face-large" ${frame}>${rank === "A" ? ace(suit) : pips(rank, suit)}</svg>`;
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
