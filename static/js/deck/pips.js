import { pip } from "./glyphs.js";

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
export function pips(rank, suit) {
  const [pairs, middles] = LAYOUTS[rank];
  const crowded = pairs.length === 4;
  const [size, reach] = crowded ? [1.15, 42] : [pairs.length < 3 ? 1.45 : 1.3, 38];
  /** @type {(x: number, height: number) => string} */
  const place = (x, height) => pip(suit, x, height * reach, height > 0 ? -size : size);
  return [
    ...pairs.map((height) => place(-27, height) + place(27, height)),
    ...middles.map((height) => place(0, height)),
  ].join("");
}
