import { copy } from "../../clipboard.js";
import { formatClock } from "../../clock.js";
import { find, readJson } from "../../dom.js";
import { isWon } from "../../game/rules.js";
import { gettext } from "../../i18n.js";
import { toast } from "../../toast.js";
import { answerTo, practise } from "../asking.js";
import { bookmarked, gameAddress } from "../bookmark.js";
import { wireButtons } from "../buttons.js";
import { copyGame, copyPosition } from "../copying.js";
import { verdictWords } from "../verdicts.js";
import { ReviewPage } from "./page.js";
import { requestShortest } from "./requests.js";
import { Workbench } from "./workbench.js";

/** @import { Played, Solution } from "../types.js" */

/** @type {Played} */
const game = readJson("boot");
const page = new ReviewPage(game);
const { replay } = page;
const workbench = new Workbench(page);
const more = find("#more", HTMLDialogElement);
let searches = 0;

/** @param {number} index The step of the game to win from. */
async function watchFrom(index) {
  const search = ++searches;
  const win = index ? await searchFromHere(() => search === searches) : await winFromTheStart();
  if (search !== searches || !win || workbench.isOpen) return;
  toast(win.solution.length ? "" : verdictWords(win));
  if (win.solution.length) page.takeDetour(index, win);
}

/** @returns {Promise<Solution>} */
async function winFromTheStart() {
  const review = page.commentary?.review;
  if (!review) return ask(0);
  const { verdict, solution, par, par_proved } = review;
  return { verdict, solution, moves: par, shortest: par_proved };
}

/** @param {() => boolean} wanted */
function searchFromHere(wanted) {
  return ask(replay.step?.place ?? game.line.length, wanted);
}

/**
 * @param {number} place
 * @param {() => boolean} [wanted]
 * @returns {Promise<Solution>}
 */
function ask(place, wanted) {
  toast(gettext("Looking for the shortest win…"));
  return answerTo(() => requestShortest(game, place), wanted);
}

/** @param {() => unknown} act */
const unlessWon = (act) => () =>
  isWon(replay.position) ? toast(gettext("Every card is home. Go back a move first.")) : act();

function openBookmark() {
  const number = bookmarked();
  if (number === null) return;
  workbench.close();
  page.goTo(number);
}

wireButtons({
  correct: () => workbench.correct(),
  analyse: () => workbench.analyse(),
  playFromHere: unlessWon(() => practise(replay.position, game.any_card)),
  watchFromHere: unlessWon(() => (page.detour ? replay.play() : watchFrom(replay.index))),
  watch: () => watchFrom(0),
  dealAgain: () => practise(game.start, game.any_card),
  share: () => find("#share", HTMLDialogElement).showModal(),
  more: () => more.showModal(),
  copyLink: () => copy(gameAddress(), gettext("Link copied.")),
  copyMoveLink: () => copy(page.address, gettext("Link copied.")),
  copyPosition: () => copyPosition(replay.position, game.any_card),
  copyGame: () => copyGame(game.start, game.line, game.any_card),
});
// It closes before the button acts, so that the board or the next dialog is in view.
find(".more", HTMLElement, more).addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("a, button") && more.close(),
  { capture: true },
);
addEventListener("hashchange", openBookmark);
addEventListener("keydown", ({ key, shiftKey, target }) => {
  const direction = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
  const taken = target instanceof Element && target.closest("dialog, input");
  if (shiftKey && direction && !taken && !workbench.isOpen) page.goToMistake(direction);
});

if (game.clock_ms !== undefined) find("#time").textContent = formatClock(game.clock_ms);
openBookmark();
page.analyse();
