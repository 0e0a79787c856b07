import { find, readJson } from "../dom.js";
import { connectActions } from "../game/actions.js";
import { gettext, interpolate } from "../i18n.js";
import { explainLimit } from "../play/explanations.js";
import { fitAroundBoard } from "../play/fit.js";
import { shareLink } from "../share/dialog.js";
import { toast } from "../toast.js";
import { PuzzlePage, taskOf } from "./page.js";

function sharePuzzle() {
  if (!page.attempt) return;
  const { puzzle } = page.attempt.game;
  const dare = interpolate(gettext("Eight Off: can you win in %(moves)s?"), puzzle);
  shareLink({ url: `/puzzles/${puzzle.id}`, title: gettext("Share"), text: dare });
}

/** @type {Record<string, () => unknown>} */
const actions = {
  next: () => page.deal("next"),
  retry: () => page.attempt && page.deal(page.attempt.game.puzzle.id),
  solution: () => page.askForSolution(),
  giveUp: () => page.showSolution(),
  keepTrying() {
    page.ask(false);
    find(".slot.column").focus();
  },
  share: sharePuzzle,
  explainMoves: () => page.attempt && toast(taskOf(page.attempt.game)),
  explainLimit: () => page.attempt && toast(explainLimit(page.attempt.position, false)),
  explainRating: () => toast(gettext("Your rating. Only your first try at each puzzle moves it.")),
};

const unfinished = gettext("Finish this puzzle first, or see its solution.");
const press = connectActions(actions, (name, enabled) => name === "next" && !enabled && unfinished);
const boot = readJson("boot");
const page = new PuzzlePage(boot, {
  n: press("next"),
  t: press("retry"),
  s: press("solution"),
  u() {
    if (page.walkthrough.isOpen) page.walkthrough.walk("previous");
    else toast(gettext("In a puzzle, every move stands."));
  },
  r: () => page.walkthrough.walk("next"),
  "?": () => toast(gettext("Type a move, such as 4e. N: next puzzle. T: try again. S: solution.")),
});

document.addEventListener("visibilitychange", () => document.hidden || page.attempt?.refresh());
fitAroundBoard(page);
if (boot.game) page.open(boot.game, boot);
else page.deal(boot.wanted);
