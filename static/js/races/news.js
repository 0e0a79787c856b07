import { gettext, interpolate } from "../i18n.js";

/** @import { Race, Racer } from "./types.js" */

export const ALL_CARDS = 52;

/** What a screen reader is told of a race: changes of lead, and finishes. Never a mere move. */
export class News {
  /** @type {number | undefined} */
  #leader;
  /** @type {Set<number> | null} */
  #finished = null;

  /**
   * The words for what has happened since the last state. The first state is no news.
   * @param {Race} race
   */
  since({ players, seat }) {
    const known = this.#finished;
    const finished = players.filter((racer) => racer.final);
    const words = finished
      .filter((racer) => racer.seat !== seat && !known?.has(racer.seat))
      .map(finishWords);
    const leader = outrightLeader(players);
    if (leader && leader.seat !== this.#leader) {
      this.#leader = leader.seat;
      if (leader.home < ALL_CARDS) words.push(leadWords(leader, seat));
    }
    this.#finished = new Set(finished.map((racer) => racer.seat));
    return known ? words.join(" ") : "";
  }
}

/** @param {Racer[]} players */
function outrightLeader([first, second]) {
  return second && first.home > second.home ? first : null;
}

/**
 * @param {Racer} leader
 * @param {number | null} own
 */
function leadWords({ seat, name }, own) {
  if (seat === own) return gettext("You take the lead.");
  return interpolate(gettext("%(name)s takes the lead."), { name });
}

/** @param {Racer} racer */
function finishWords({ name, home, place }) {
  if (home < ALL_CARDS || !place) return interpolate(gettext("%(name)s is out."), { name });
  return interpolate(gettext("%(name)s finishes in place %(place)s."), { name, place });
}
