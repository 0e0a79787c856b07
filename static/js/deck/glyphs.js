/** The marks that a face is made of, as SVG markup. Each paint is a class in cards.css. */

/**
 * Ranks as the centre line of a stroke, 18 high and about 12 wide.
 * @type {Record<string, string>}
 */
export const RANKS = {
  A: "M-.3 18 5.7 0h.8l6 18M2 12.8h8.2",
  2: "M.8 4.4C1.2 1.6 3.2 0 6 0s5.2 1.9 5.2 4.8c0 2.3-1.4 3.9-3.4 6L.8 18h10.8",
  3: "M1.2 0h9.6L5.2 7c4-.3 6.4 2 6.4 5.3S9.2 18 5.8 18c-2.4 0-4.2-1-5.2-2.8",
  4: "M9.2 18V0h-.8L0 13.2h12.4",
  5: "M10.6 0H2.3l-.9 8.2Q3.2 6.7 6 6.7c3.4 0 5.6 2.3 5.6 5.6S9.2 18 5.8 18c-2.3 0-4.1-.9-5.1-2.6",
  6: "M9.8.8Q8.5 0 6.7 0C2.6 0 .5 3.6.5 9.5v3a5.5 5.5 0 1 0 11 0 5.5 5.3 0 0 0-11 0",
  7: "M.5 0h11L4.2 18",
  8: "M6 8.3A4.7 4.15 0 0 1 6 0a4.7 4.15 0 0 1 0 8.3A5.5 4.85 0 0 0 6 18a5.5 4.85 0 0 0 0-9.7",
  9: "M2.2 17.2q1.3.8 3.1.8c4.1 0 6.2-3.6 6.2-9.5v-3a5.5 5.5 0 1 0-11 0 5.5 5.3 0 0 0 11 0",
  T: "M-1.6 2 1 0v18M6 5c0-6.7 8.6-6.7 8.6 0v8c0 6.7-8.6 6.7-8.6 0z",
  J: "M5 0h5.2v12.8c0 6.4-8.6 6.8-9.4 1.2",
  Q: "M6.2 0C2.2 0 0 3 0 8.7s2.2 8.8 6.2 8.8 6.2-3.1 6.2-8.8S10.2 0 6.2 0M7 12.6l6 6.2",
  K: "M1 0v18M11.4 0 1 11.4M4.8 7.6 12 18",
};

/**
 * Suits, 20 across and centred on the origin. The club's three leaves stand well apart and the
 * spade is one solid point, so that their outlines differ even at 12 px.
 * @type {Record<string, string>}
 */
export const SUITS = {
  S: "M0-10.4C2.6-5.8 8.8-3 8.8 2.2c0 4.6-5.4 5.8-7.9 2.2Q1.2 8 3.6 10h-7.2Q-1.2 8-.9 4.4C-3.4 8-8.8 6.8-8.8 2.2-8.8-3-2.6-5.8 0-10.4z",
  H: "M0 10C-2.6 5.4-9.6 1.4-9.6-4.2-9.6-10.4-1.8-11.4 0-5.2 1.8-11.4 9.6-10.4 9.6-4.2 9.6 1.4 2.6 5.4 0 10z",
  D: "M0-10.4Q3.6-4.6 8.4 0 3.6 4.6 0 10.4-3.6 4.6-8.4 0-3.6-4.6 0-10.4z",
  C: "M-1.7-2.1a4.2 4.2 0 1 1 3.4 0L1.1.2 2.6-.2A4.2 4.2 0 1 1 2 3.6L.8 2.6Q.9 8 3.6 10h-7.2Q-.9 8-.8 2.6L-2 3.6A4.2 4.2 0 1 1-2.6-.2L-1.1.2z",
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale Negative turns it upside down.
 */
export function pip(suit, x, y, scale) {
  return `<path transform="translate(${x} ${y})scale(${scale})" d="${SUITS[suit]}"/>`;
}

/**
 * @param {string} paint
 * @param {string} path
 */
export function shape(paint, path) {
  return `<path class="${paint}" d="${path}"/>`;
}

/**
 * A shape and its reflection, left to right. Write its points as "x,y".
 * @param {string} paint
 * @param {string} path
 */
export function pair(paint, path) {
  return shape(paint, path + path.replace(/(-?[\d.]+),/g, (_, x) => `${-x},`));
}

/**
 * @param {string} paint
 * @param {number} radius
 * @param {number[]} centres x, y, x, y…
 */
export function discs(paint, radius, ...centres) {
  let path = "";
  for (let at = 0; at < centres.length; at += 2) {
    path += `M${centres[at]} ${centres[at + 1] - radius}a${radius} ${radius} 0 1 0 .01 0z`;
  }
  return shape(paint, path);
}

/**
 * @param {string} transform
 * @param {string[]} marks
 */
export function group(transform, ...marks) {
  return `<g transform="${transform}">${marks.join("")}</g>`;
}
