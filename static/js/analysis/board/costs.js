import { gettext, interpolate } from "../../i18n.js";

/** @import { Solution } from "../types.js" */
/** @import { Cost } from "./types.js" */

/**
 * What a counted move cost, from the findings on either side of it. Null if there was no win.
 * @param {Pick<Solution, "moves" | "shortest">} before
 * @param {Solution} after
 * @returns {Cost | null}
 */
export function costBetween(before, { verdict, moves, shortest }) {
  if (before.moves === null) return null;
  if (moves === null) return { verdict, cost: null, proved: verdict === "unwinnable" };
  const cost = Math.max(0, moves + 1 - before.moves);
  return { verdict, cost, proved: before.shortest && (shortest || !cost) };
}

/**
 * A cost in words, as a sign on a card, and as a class. An unproved one says so in both.
 * @param {Cost} cost
 */
export function describeCost({ verdict, cost, proved }) {
  if (verdict === "unwinnable") return { words: gettext("Loses"), sign: "✕", tone: "danger" };
  if (cost === null) return { words: gettext("Unknown"), sign: "?", tone: "" };
  if (!cost && proved) return { words: gettext("Best"), sign: "✓", tone: "success" };
  if (!cost) return { words: gettext("Best found"), sign: "✓?", tone: "" };
  const words = proved ? gettext("Wastes %(cost)s") : gettext("May waste %(cost)s");
  const sign = proved ? `+${cost}` : `+${cost}?`;
  return { words: interpolate(words, { cost }), sign, tone: proved ? "warning" : "" };
}
