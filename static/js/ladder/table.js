import { find } from "../dom.js";
import { getJson } from "../http.js";
import { gettext, interpolate } from "../i18n.js";
import { dealNext } from "../play/deal_next.js";
import { showFacts } from "../play/facts.js";

/** @import { Context } from "../play/parts.js" */
/** @import { Game } from "../game/types.js" */

/**
 * The rung in the strip, and on the end screen, where the result leads.
 * @param {Context} context
 */
export function start(context) {
  const { session, signal } = context;
  const { rung } = /** @type {Game & {rung: number}} */ (session.game);
  const button = find("#next-rung");
  let asked = false;
  button.addEventListener("click", () => dealNext(context, button, { ladder: true }));
  showFacts({ rung: interpolate(gettext("Rung %(rung)s"), { rung }) });

  return async () => {
    const { final, status } = session.game;
    if (!final || asked) return;
    const won = status === "won";
    showNext(won ? rung + 1 : 1, won);
    asked = true;
    // A void or a login may have changed where this result leads.
    const reply = await getJson("/api/ladder").catch(() => null);
    if (reply?.body?.rung && !signal.aborted) showNext(reply.body.rung, won);
  };
}

/**
 * @param {number} rung
 * @param {boolean} won
 */
function showNext(rung, won) {
  const verdict = won
    ? gettext("You are on rung %(rung)s.")
    : gettext("Back to rung %(rung)s. The review shows the way.");
  showFacts({
    rungWon: won,
    rungVerdict: interpolate(verdict, { rung }),
    nextRung: interpolate(gettext("Play rung %(rung)s"), { rung }),
  });
}
