import { find, findAll } from "../dom.js";
import { getJson } from "../http.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { dealNext } from "../play/deal_next.js";
import { showFacts } from "../play/facts.js";

/** @import { Context } from "../play/parts.js" */
/** @import { Game } from "../game/types.js" */
/** @typedef {{tournament: string, tournament_deal: number, tournament_deals: number}} Terms */

/**
 * The deal's number in the strip, and on the end screen, its points and the way on.
 * @param {Context} context
 */
export function start(context) {
  const { session, signal } = context;
  const terms = /** @type {Game & Terms} */ (session.game);
  const { tournament, tournament_deal: number, tournament_deals: count } = terms;
  const button = find("#next-deal");
  let asked = false;
  button.addEventListener("click", () => dealNext(context, button, { tournament }));
  for (const link of findAll("[data-tournament]", HTMLAnchorElement)) {
    link.href = `/tournaments/${tournament}`;
  }
  showFacts({
    tournamentDeal: interpolate(gettext("Deal %(number)s of %(count)s"), { number, count }),
  });

  return async () => {
    const { id, final, ending } = session.game;
    if (!final || asked) return;
    asked = true;
    const isOver = ending === "timed_out";
    if (isOver) showFacts({ tournamentScore: gettext("The tournament has ended.") });
    showNext(isOver || number === count ? null : number + 1);
    // Another device may have played on, and only the server knows the others' results.
    const reply = await getJson(`/api/tournaments/${tournament}/me`).catch(() => null);
    if (!reply?.body?.games || signal.aborted) return;
    const { games, result, players, next } = reply.body;
    const own = games.find((/** @type {{id: string}} */ game) => game.id === id);
    showNext(next);
    if (!own || !result || isOver) return;
    const text = ngettext(
      "%(points)s point. Rank %(rank)s of %(players)s.",
      "%(points)s points. Rank %(rank)s of %(players)s.",
      own.points,
    );
    const figures = { points: own.points, rank: result.rank, players };
    showFacts({ tournamentScore: interpolate(text, figures) });
  };
}

/** @param {number | null} number */
function showNext(number) {
  showFacts({
    hasNextDeal: number,
    hasNoNextDeal: !number,
    nextDeal: interpolate(gettext("Play deal %(number)s"), { number: number ?? "" }),
  });
}
