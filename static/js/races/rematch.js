import { postJson } from "../http.js";

/** @import { Race } from "./types.js" */

/**
 * Goes on to a rematch that is called while the page is open. One that was there already is only
 * offered, or nobody could look back at an earlier race.
 * @param {Race | null} before
 * @param {Race} race
 * @param {string} suffix Added to the next race's address.
 */
export async function followRematch(before, race, suffix = "") {
  if (!before || before.rematch || !race.rematch) return;
  const join = () => postJson(`/api/races/${race.id}/rematch`, { if_free: true });
  // If this fails, the lobby still has its button for joining.
  if (isMember(race)) await join().catch(() => null);
  location.assign(`/races/${race.rematch}${suffix}`);
}

/** @param {Race} race */
export const isMember = ({ role }) => !!role && role !== "removed";
