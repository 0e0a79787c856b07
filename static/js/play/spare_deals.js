// Winnable deals kept in hand, so that New game needs no network.

import { post } from "../game/link.js";
import { preference } from "../preferences.js";
import { keys, read, remove, watchLogout, write } from "../storage.js";

/** @import { Snapshot } from "../game/types.js" */
/** @typedef {Snapshot & {ticket: string, asked: string, drawnAt: number}} Spare */

const IN_HAND = 5;

/** The player's choices in the New game dialog. */
export function savedOptions() {
  const difficulty = preference("difficulty");
  const rules = { cells: preference("cells"), any_card: preference("any_card") };
  return difficulty === "any" ? rules : { ...rules, difficulty };
}

/** @param {Spare} spare */
const isAsSaved = ({ asked }) => asked === JSON.stringify(savedOptions());

/** Those under the saved options come first. @returns {Spare[]} */
function hand() {
  const spares = keys("spare:").map(read).filter(Boolean);
  return spares.sort((one, other) => Number(isAsSaved(other)) - Number(isAsSaved(one)));
}

export const nextSpare = () => hand().at(0);

/** @param {Spare} spare */
export const spend = ({ game }) => remove(`spare:${game.id}`);

let stocking = false;

/** Fills the hand with deals under the saved options, as far as the network allows. */
export async function restock() {
  if (stocking) return;
  stocking = true;
  const hasLeft = watchLogout();
  // A second try is for when the options change meanwhile, or a deal was in hand already.
  for (let tries = 0; tries < 3; tries++) {
    const [options, count] = [savedOptions(), IN_HAND - hand().filter(isAsSaved).length];
    const reply = count > 0 ? await post("/api/spare-deals", { ...options, count }) : null;
    if (!reply?.spares || hasLeft()) break;
    const drawnAt = Date.now();
    for (const spare of reply.spares) {
      if (hand().some(({ game }) => game.deal === spare.game.deal)) continue;
      write(`spare:${spare.game.id}`, { ...spare, asked: JSON.stringify(options), drawnAt });
    }
    hand().slice(IN_HAND).forEach(spend);
  }
  stocking = false;
}
