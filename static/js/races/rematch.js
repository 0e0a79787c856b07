/** @import { Race } from "./types.js" */

/**
 * Goes on to a round that is opened while the page is. The server has kept everyone's seat.
 * @param {Race | null} before
 * @param {Race} race
 * @param {string} suffix Added to the next race's address.
 */
export function followRematch(before, race, suffix = "") {
  if (before && !before.rematch && race.rematch) location.assign(`/races/${race.rematch}${suffix}`);
}

/** @param {Race} race */
export const isMember = ({ role }) => !!role && role !== "removed";
