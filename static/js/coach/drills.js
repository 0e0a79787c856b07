// Today's drills, one after another. With none left, it goes back to the coach.

import { answerTo, Refused } from "../analysis/asking.js";
import { ExerciseBoard } from "../analysis/exercise/exercise_board.js";
import { describeAim } from "../board/purpose.js";
import { describeMove } from "../board/words.js";
import { cardLabel } from "../deck/names.js";
import { find } from "../dom.js";
import { getJson, postJson } from "../http.js";
import { gettext, interpolate, ngettext, pgettext } from "../i18n.js";

/** @import { Outcome } from "../analysis/exercise/exercise_board.js" */
/** @import { Exercise } from "../analysis/exercise/judging.js" */
/** @typedef {{key: string, showing: number, cost?: number, game?: string, advice?: string}} Facts */
/** @typedef {{done: number, due: number, drill: Exercise & Facts}} Turn */

const board = new ExerciseBoard({ marksPlayed: false, onOutcome: note, onNext: advance });
const [lesson, itsGame] = [find("#lesson"), find("#its-game")];
/** @type {Turn | null} */
let turn = null;
/** The first outcome of the drill on show, which is the one that counts. @type {Outcome | null} */
let first = null;
/** Whether the server has that outcome. */
let sent = Promise.resolve(true);
let advancing = false;

/** @param {Outcome} outcome */
function note(outcome) {
  if (!turn) return;
  const { drill, due } = turn;
  if (!first) {
    first = outcome;
    sent = grade().then(
      () => true,
      () => false,
    );
  }
  if (outcome === "wrong") {
    const aim = drill.reason ? describeAim(drill.reason) : "";
    lesson.textContent = `${drill.advice ?? ""} ${aim}`;
    return;
  }
  if (drill.game) {
    lesson.textContent = whatWasPlayed(drill);
    find("#its-game span").textContent = drill.advice ?? "";
    find("#its-game a", HTMLAnchorElement).href = `/games/${drill.game}`;
    itsGame.hidden = false;
  }
  board.offerNext(due > 1 ? gettext("Next drill") : pgettext("exercises", "Finish"), true);
}

/** Sending it twice does no harm. A drill that has gone meanwhile, by a void say, needs no grade. */
async function grade() {
  if (!turn) return;
  const { key, showing } = turn.drill;
  const answer = { showing, right: first === "right" };
  try {
    await answerTo(() => postJson(`/api/drills/${key}`, answer, { keepalive: true }));
  } catch (error) {
    if (!(error instanceof Refused && error.code === "not_found")) throw error;
  }
}

async function advance() {
  if (advancing) return;
  advancing = true;
  try {
    if (!(await sent)) await grade();
    const next = await answerTo(() => getJson("/api/drills"));
    if (next.drill) pose(next);
    else location.replace("/coach#drills");
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    board.tell(error.message);
    board.offerNext(gettext("Try again"), true);
  } finally {
    advancing = false;
  }
}

/** @param {Turn} next */
function pose(next) {
  const { done, due, drill } = next;
  [turn, first, sent] = [next, null, Promise.resolve(true)];
  const place = { place: done + 1, total: done + due };
  find("#progress").textContent = interpolate(gettext("%(place)s of %(total)s"), place);
  const moves = drill.win.moves ?? 0;
  const puzzle = ngettext(
    "This puzzle can be won in %(moves)s move.",
    "This puzzle can be won in %(moves)s moves.",
    moves,
  );
  lesson.textContent = drill.game
    ? gettext("You went wrong here in one of your games.")
    : interpolate(puzzle, { moves });
  itsGame.hidden = true;
  board.pose(drill, gettext("Play the best move."));
}

/** @param {Turn["drill"]} drill */
function whatWasPlayed({ position, played = "", cost }) {
  const words = cost
    ? ngettext(
        "In your game, %(move)s wasted %(cost)s move.",
        "In your game, %(move)s wasted %(cost)s moves.",
        cost,
      )
    : gettext("In your game, %(move)s threw away the win.");
  return interpolate(words, { move: describeMove(position, played, cardLabel), cost: cost ?? 0 });
}

board.element.hidden = false;
advance();
