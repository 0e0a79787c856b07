// A racer who reads a review between rounds counts as there, and is brought back for the start.
import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { toast } from "../toast.js";
import { isPlaying } from "./facts.js";
import { Feed } from "./feed.js";

/** @import { Race } from "./types.js" */

/** @param {string} id */
function attend(id) {
  const stop = new AbortController();
  let wasWaiting = false;

  /** @param {Race} race */
  function onState(race) {
    const hasSeat = race.role === "racing";
    if (race.status === "waiting" && hasSeat && !wasWaiting) {
      toast(gettext("The next round is about to start. You will be taken to it."));
    }
    wasWaiting = race.status === "waiting";
    const isCalled = (race.status === "starting" && hasSeat) || isPlaying(race);
    if (isCalled || (race.status === "over" && !race.open)) stop.abort();
    if (isCalled) location.assign(race.url);
    else if (race.rematch) attend(race.rematch);
  }

  new Feed(id, { onState, onGone: () => stop.abort() }, stop.signal);
}

attend(find("[data-race]").dataset.race ?? "");
