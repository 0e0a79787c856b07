import { drawArrow } from "../../board/arrow.js";
import { applyMove } from "../../board/position.js";
import { describeMove } from "../../board/words.js";
import { sleep } from "../../clock.js";
import { cardLabel } from "../../deck/names.js";
import { find } from "../../dom.js";
import { Playable } from "../../game/playable.js";
import { gettext, interpolate } from "../../i18n.js";
import { Refused } from "../asking.js";
import { costBetween } from "../board/costs.js";
import { Findings, isSettled } from "../board/findings.js";
import { adviceFrom } from "./advice.js";
import { isTheAnswer, missWords } from "./judging.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Exercise } from "./judging.js" */
/** @typedef {"right" | "wrong" | "revealed"} Outcome A move that nothing proves worse has none. */

/**
 * @typedef {object} Page
 * @property {boolean} marksPlayed Whether an arrow shows the move that the game played.
 * @property {(outcome: Outcome) => void} onOutcome
 * @property {() => void} onNext
 */

/** How long a wrong move lies on the board before it is taken back. */
const LOOK_MS = 700;

/** Runs analysis/exercise.html: any move as good as the best is right, and another is explained. */
export class ExerciseBoard {
  element = find("#exercise");
  #playable = new Playable(find("#exercise-cards"), { onMove: (move) => this.#try(move) });
  #feedback = find("#feedback");
  #answer = find("#show-answer");
  #next = find("#next-exercise");
  /** @type {Exercise | null} */
  #exercise = null;
  #findings = new Findings(false);
  #turn = new AbortController();
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#answer.addEventListener("click", () => this.#reveal());
    this.#next.addEventListener("click", () => page.onNext());
  }

  /**
   * @param {Exercise} exercise
   * @param {string} task
   */
  pose(exercise, task) {
    this.#exercise = exercise;
    this.#findings = new Findings(exercise.any_card);
    this.#playable.anyCard = exercise.any_card;
    this.#setOut(exercise, false);
    this.tell(task);
    this.#answer.hidden = false;
    this.#next.hidden = true;
    this.element.focus({ preventScroll: true });
  }

  close() {
    this.#turn.abort();
    this.#playable.board.offer(null);
  }

  /**
   * @param {string} label
   * @param {boolean} isDue Whether that is all that is left to do.
   */
  offerNext(label, isDue) {
    Object.assign(this.#next, { textContent: label, hidden: false });
    this.#next.classList.toggle("onward", isDue);
    this.#answer.hidden = isDue;
    if (isDue) this.#next.focus({ preventScroll: true });
  }

  /** @param {string} words */
  tell(words, tone = "") {
    Object.assign(this.#feedback, { textContent: words, className: tone });
  }

  /** @type {(exercise: Exercise, animate: boolean) => void} */
  #setOut({ position, played }, animate) {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#playable.show(position, { animate });
    drawArrow(this.#playable.board, (this.#page.marksPlayed && played) || null, "bad");
  }

  /** @param {string} move */
  async #try(move) {
    const [exercise, before, { signal }] = [this.#exercise, this.#playable.position, this.#turn];
    if (!exercise) return;
    const ms = this.#playable.play(move, move[1] !== "h");
    const advice = adviceFor(exercise);
    if (isTheAnswer(exercise, before, move)) return this.#praise(advice?.sentence ?? "");
    const played = describeMove(before, move, cardLabel);
    if (move[1] === "h") return this.tell(gettext("Sending a card home is free. What comes next?"));
    this.#playable.board.offer(null);
    const look = sleep(ms + LOOK_MS);
    try {
      const cost = await this.#costOf(exercise, before, move, signal);
      if (signal.aborted) return;
      if (cost?.cost === 0) {
        const words = gettext("%(move)s is as good as the solver’s %(better)s.");
        return this.#praise(interpolate(words, { move: played, better: advice?.words ?? "" }));
      }
      this.tell(missWords(exercise, played, cost), "cost-danger");
      if (cost?.proved) this.#page.onOutcome("wrong");
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.tell(error.message);
    }
    await look;
    if (!signal.aborted) this.#setOut(exercise, true);
  }

  /**
   * @param {Exercise} exercise
   * @param {Position} start
   * @param {string} move
   * @param {AbortSignal} signal
   */
  async #costOf({ win }, start, move, signal) {
    const findings = this.#findings;
    const after = applyMove(start, move);
    const measure = () => {
      const found = findings.of(after);
      return found ? costBetween(win, found) : null;
    };
    this.tell(gettext("Checking…"));
    if (!findings.of(after))
      await findings.search({ start, line: [move], position: after }, false, signal);
    const found = findings.of(after);
    if (found && !isSettled(found) && measure()?.cost !== 0)
      await findings.searchLonger(after, signal);
    return measure();
  }

  /** @param {string} why */
  #praise(why) {
    this.#playable.board.offer(null);
    this.tell(interpolate(gettext("Right! %(why)s"), { why }), "cost-success");
    this.#page.onOutcome("right");
  }

  /** The board stays playable, so that the answer can be tried. */
  #reveal() {
    const advice = this.#exercise && adviceFor(this.#exercise);
    if (!this.#exercise || !advice) return;
    this.#setOut(this.#exercise, true);
    drawArrow(this.#playable.board, advice.move);
    this.tell(advice.sentence);
    this.#page.onOutcome("revealed");
  }
}

/** @param {Exercise} exercise */
const adviceFor = ({ position, better, played, reason }) =>
  adviceFrom(position, better, played, reason);
