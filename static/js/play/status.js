import { formatClock } from "../clock.js";
import { find, findAll } from "../dom.js";
import { enableActions } from "../game/actions.js";
import { allows } from "../game/outlook.js";
import { formatDate, gettext, interpolate } from "../i18n.js";
import { preference } from "../preferences.js";
import { setTitle } from "../title.js";
import { runLimits } from "./explanations.js";
import { showFacts } from "./facts.js";
import { helpWarning, kindOf } from "./kinds.js";

/** @import { Session } from "./session.js" */
/** @import { Game } from "../game/types.js" */

/** @param {string} daily */
function dateOf(daily) {
  const format = /** @type {const} */ ({ day: "numeric", month: "short", timeZone: "UTC" });
  return formatDate(new Date(daily), format);
}

/** @param {Game} game */
function fullName(game) {
  const { daily, deal } = game;
  if (daily) return interpolate(gettext("Daily, %(date)s"), { date: dateOf(daily) });
  if (deal) return interpolate(gettext("Deal %(deal)s"), { deal });
  return kindOf(game).label ?? gettext("Custom board");
}

/**
 * The kind of game leads, or the grade of an ordinary one. Which deal it is comes last.
 * @param {Game} game
 */
function namesOf(game) {
  /** @type {Record<string, string>} */
  const grades = {
    easy: gettext("Easy"),
    medium: gettext("Medium"),
    hard: gettext("Hard"),
    expert: gettext("Expert"),
  };
  const grade = grades[game.difficulty ?? ""];
  const which = fullName(game);
  if (game.practice) return { title: gettext("Practice"), gradeTag: grade, which };
  if (game.daily) return { title: gettext("Daily"), gradeTag: grade, which: dateOf(game.daily) };
  const { label } = kindOf(game);
  if (label) return { title: label, gradeTag: grade, which: game.deal ? which : "" };
  return { title: grade ?? gettext("Ungraded"), gradeTag: "", which };
}

/**
 * The game's name, marks and counts, and which controls apply.
 * @param {Session} session
 */
export function showStatus(session) {
  const { game, kind, outlook, queue, paused, canPause, awaited } = session;
  const open = !game.final && !awaited && !outlook.winning && !paused;
  const clockShown = !preference("hide_clock") || game.final;
  const waitsFor = (/** @type {string} */ what) => queue.some((intent) => intent.do === what);
  showFacts({
    ...namesOf(game),
    open,
    counts: game.started,
    unmoved: !game.started,
    clockShown,
    clockHidden: !clockShown,
    pausable: canPause && !paused,
    numbered: game.deal,
    cells: game.cells.length,
    fewCells: game.cells.length < 8,
    anyCard: game.any_card,
    ranked: helpWarning(game),
    helpWarning: helpWarning(game),
    noUndo: kind.refused.undo,
    assisted: game.assisted,
    par: game.par,
    parFigure: game.par === null ? "–" : `${game.par_proved ? "" : "≤"}${game.par}`,
    parName: game.par_proved ? gettext("Par") : gettext("Best found"),
    moves: outlook.moves,
    undos: game.undos,
    ...runLimits(outlook.position, game.any_card),
    finish: open && game.can_finish,
  });
  const lightAsked = queue.findLast((intent) => intent.do === "light");
  find("[data-action=light]", HTMLInputElement).checked = lightAsked?.on ?? game.light;
  showClock(session);
  showPause(paused);
  if (game.status !== "won") find("#highlights").replaceChildren();
  else import("./highlights.js").then((extra) => extra.showHighlights(session), console.warn);
  Object.assign(find("#table").dataset, { game: game.id, unanswered: queue.length });
  // A bookmark of the home page is of the site, and not of the deal that it happens to show.
  setTitle(location.pathname === "/" ? gettext("Solitaire") : fullName(game));
  enableActions({
    undo: open && allows(outlook, "undo"),
    redo: open && allows(outlook, "redo"),
    restart: open && allows(outlook, "restart"),
    hint: open && game.status === "playing" && !waitsFor("hint"),
    resign: open,
    pause: canPause,
  });
  for (const control of findAll("[data-action]")) {
    control.classList.toggle("refused", (control.dataset.action ?? "") in kind.refused);
  }
  for (const button of findAll("[data-action=hint], [data-action=rewind]")) {
    button.classList.toggle("thinking", waitsFor(button.dataset.action ?? ""));
  }
}

/**
 * The cover takes the cards out of sight, and out of a screen reader's reach too.
 * @param {boolean} paused
 */
function showPause(paused) {
  const cover = find("#pause");
  if (cover.hidden !== paused) return;
  const hadFocus = cover.contains(document.activeElement);
  find("#table").classList.toggle("paused", paused);
  showFacts({ paused });
  if (paused) find("[data-action=resume]").focus();
  else if (hadFocus) find(".slot.column").focus();
}

/** @param {Session} session */
export function showClock(session) {
  showFacts({ clock: formatClock(session.clockMs) });
}
