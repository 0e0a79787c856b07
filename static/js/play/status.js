import { formatClock } from "../clock.js";
import { find, findAll } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { showFacts } from "./facts.js";
import { allows } from "./outlook.js";
import { autoplayed, cardsHome, runLimit } from "./rules.js";

/** @import { Session } from "./session.js" */
/** @import { Game } from "./types.js" */

/** @param {Game} game */
function titleOf({ daily, deal }) {
  if (daily) {
    const format = /** @type {const} */ ({ day: "numeric", month: "short", timeZone: "UTC" });
    // The day comes first, as on the site's other pages.
    const locale = document.documentElement.lang.replace(/^en$/, "en-GB");
    const date = new Date(daily).toLocaleDateString(locale, format);
    return interpolate(gettext("Daily, %(date)s"), { date });
  }
  return deal ? interpolate(gettext("Deal %(deal)s"), { deal }) : gettext("Custom board");
}

/**
 * The game's name, marks and counts, and which controls apply.
 * @param {Session} session
 */
export function showStatus(session) {
  const { game, outlook, queue, busy } = session;
  const open = !game.final && !outlook.winning;
  const title = titleOf(game);
  const waitsFor = (/** @type {string} */ what) => queue.some((intent) => intent.do === what);
  showFacts({
    title,
    open,
    ...Object.fromEntries(
      ["easy", "medium", "hard", "expert"].map((grade) => [grade, grade === game.difficulty]),
    ),
    numbered: game.deal,
    cells: game.cells.length,
    fewCells: game.cells.length < 8,
    anyCard: game.any_card,
    ranked: game.ranked && !game.assisted,
    practice: game.practice,
    assisted: game.assisted,
    par: game.par,
    parFigure: game.par === null ? "–" : `${game.par_proved ? "" : "≤"}${game.par}`,
    parName: game.par_proved ? gettext("Par") : gettext("Best found"),
    moves: outlook.moves,
    undos: game.undos,
    limit: Math.min(13, runLimit(outlook.position, game.any_card)),
    finish: busy
      ? open && !waitsFor("finish") && cardsHome(autoplayed(outlook.position)) === 52
      : game.can_finish,
  });
  showClock(session);
  Object.assign(find("#table").dataset, { game: game.id, unanswered: queue.length });
  document.title = `${title} · Eight Off`;
  const able = {
    undo: open && allows(outlook, "undo"),
    redo: open && allows(outlook, "redo"),
    restart: open && allows(outlook, "restart"),
    hint: open && (busy || game.status === "playing") && !waitsFor("hint"),
    resign: open,
  };
  for (const [action, enabled] of Object.entries(able)) {
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of findAll(`[data-action=${action}]`)) {
      button.setAttribute("aria-disabled", `${!enabled}`);
    }
  }
  for (const button of findAll("[data-action=hint], [data-action=rewind]")) {
    button.classList.toggle("thinking", waitsFor(button.dataset.action ?? ""));
  }
}

/** @param {Session} session */
export function showClock(session) {
  showFacts({ clock: formatClock(session.clockMs) });
}
