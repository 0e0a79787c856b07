import { find, findAll } from "../dom.js";
import { cookie } from "../http.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { dealPath } from "./deals.js";
import { showFacts } from "./facts.js";
import { kindOf } from "./kinds.js";

/** @import { Game } from "../game/types.js" */

const LAST_DEAL = 2 ** 31 - 1;
/** A random deal's number is hardly ever this low, so such a deal was chosen by its number. */
const LOW_NUMBER = 1_000_000;

/**
 * The number that follows a deal that the player chose, or null to follow with a random one.
 * @param {Game} game
 */
function nextNumber({ deal, kind }) {
  if (!deal || deal === LAST_DEAL || kind !== "ordinary") return null;
  return deal <= LOW_NUMBER || location.pathname.startsWith("/deal/") ? deal + 1 : null;
}

/** @param {Game} game */
function againstPar({ moves, par, par_proved, solved }) {
  if (par === null) return solved ? "" : gettext("Working out par…");
  const over = moves - par;
  if (!par_proved) {
    if (over <= 0) return gettext("The solver found no shorter win.");
    return interpolate(gettext("%(over)s more than the best win found."), { over });
  }
  if (over === 0) return "";
  const text = ngettext("%(over)s move over par.", "%(over)s moves over par.", over);
  return interpolate(text, { over });
}

/**
 * The end screen. It is no dialog: the controls stay in reach, and a loss's cards in view.
 * @param {{game: Game, reachable: boolean}} session
 * @param {boolean} due
 */
export function showEnding({ game, reachable }, due) {
  const panel = find("#ending");
  const won = game.status === "won";
  const arriving = due && panel.hidden;
  const leaving = !due && panel.contains(document.activeElement);
  const allowsUndo = !kindOf(game).refused.undo;
  const placeable = game.ranked && !game.assisted;
  const undoable = !game.final && allowsUndo;
  const next = reachable ? nextNumber(game) : null; // a numbered deal needs the network
  panel.classList.toggle("win", won);
  find("#table").classList.toggle("stuck", due && undoable);
  find("#table").classList.toggle("won", due && won);
  showFacts({
    ended: due,
    won,
    lost: !won,
    invited: won && !cookie("account"),
    placeable,
    unplaced: !placeable,
    atPar: won && game.par_proved && game.moves === game.par,
    stuck: game.ending === "stuck",
    over: !won && game.ending !== "stuck",
    resigned: game.ending === "resigned",
    abandoned: game.ending === "abandoned",
    closed: game.ending === "closed" && game.daily,
    dropped: game.ending === "dropped",
    final: game.final,
    unfinished: !game.final,
    undoable,
    nextNumber: next && interpolate(gettext("Next: deal %(deal)s"), { deal: next }),
    nextRandom: !next,
    allowsUndo,
    clean: won && allowsUndo && !game.assisted && !game.undos,
    daily: game.daily && game.final,
    againstPar: won ? againstPar(game) : "",
    lostFromTheStart: !won && game.winnable === false,
    reviewable: game.final && game.ending !== "dropped" && !game.sealed,
    sealed: game.sealed,
    unsealed: !game.sealed,
  });
  // A feature's link may name keys of the game's state, as in "/somewhere/{id}".
  const [results] = findAll("[data-address]", HTMLAnchorElement, panel).map((link) => {
    link.href = (link.dataset.address ?? "").replace(/{(\w+)}/g, (_, key) => Object(game)[key]);
    return link;
  });
  const links = {
    review: `/games/${game.id}`,
    nextNumber: next ? dealPath({ ...game, deal: next }) : "/",
    signUp: `/accounts/signup/?next=${(placeable && results?.pathname) || "/stats"}`,
  };
  for (const [name, address] of Object.entries(links)) {
    for (const link of findAll(`[data-link=${name}]`, HTMLAnchorElement)) link.href = address;
  }
  if (arriving && !document.querySelector("dialog[open]")) panel.focus();
  if (leaving) find(".slot.column").focus();
}
