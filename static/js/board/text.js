import { RANKS } from "./position.js";

/** @import { Position } from "./types.js" */

/**
 * A position as Freecell Solver reads it.
 * @param {Position} position
 */
export function positionText({ columns, cells, foundations }) {
  const homes = [..."HCDS"].map((suit) => `${suit}-${RANKS[foundations[suit] - 1] ?? 0}`);
  return [
    `Foundations: ${homes.join(" ")}`,
    `Freecells: ${cells.map((card) => card ?? "-").join(" ")}`,
    ...columns.map((cards) => [":", ...cards].join(" ")),
    "",
  ].join("\n");
}
