import { drawArrow } from "../../board/arrow.js";
import { applyMove } from "../../board/position.js";
import { describeMove } from "../../board/words.js";
import { sleep } from "../../clock.js";
import { cardLabel } from "../../deck/names.js";
import { create, find } from "../../dom.js";
import { Playable } from "../../game/playable.js";
import { gettext, interpolate } from "../../i18n.js";
import { Refused } from "../asking.js";
import { costBetween } from "../board/costs.js";
import { Findings, isSettled } from "../board/findings.js";
import { adviceFrom, mistakeWords } from "./advice.js";
import { isTheAnswer, missWords, promptWords } from "./exercises.js";
import { Marks } from "./marks.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Exercise } from "./exercises.js" */

/** How long a wrong move lies on the board before it is taken back. */
const LOOK_MS = 700;

/** Replays each mistake with its answer hidden, for the player to find a better move. */
export class Correcting {
  element = find("#correcting");
  #playable = new Playable(find("#correcting-cards"), { onMove: (move) => this.#try(move) });
  #feedback = find("#feedback");
  #answer = find("#show-answer");
  #next = find("#next-mistake");
  #list = find("#mistakes");
  /** @type {Exercise[]} */
  #exercises = [];
  /** The moves corrected without seeing the answer. */
  #corrected = new Marks("corrected");
  #revealed = new Marks("revealed");
  #index = 0;
  #turn = new AbortController();
  #findings;
  #page;

  /**
   * @param {boolean} anyCard
   * @param {{prompt: (words: string) => void, finish: (words: string) => void}} page
   */
  constructor(anyCard, page) {
    this.#findings = new Findings(anyCard);
    this.#playable.anyCard = anyCard;
    this.#page = page;
    this.#answer.addEventListener("click", () => this.#reveal());
    this.#next.addEventListener("click", () => this.#advance());
  }

  /** @param {Exercise[]} exercises Carries on from the first that is neither corrected nor shown. */
  open(exercises) {
    this.#exercises = exercises;
    const index = exercises.findIndex(
      ({ mistake: { number } }) => !this.#corrected.has(number) && !this.#revealed.has(number),
    );
    this.#pose(Math.max(0, index));
  }

  close() {
    this.#turn.abort();
    this.#playable.board.offer(null);
  }

  get #exercise() {
    return this.#exercises[this.#index];
  }

  /** @param {number} index */
  #pose(index) {
    this.#index = index;
    this.#setOut(false);
    this.#page.prompt(promptWords(this.#exercise, index, this.#exercises.length));
    this.#tell(gettext("Play a better move on the board."), "");
    this.#offer(false);
    this.element.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }

  /** Lays the position out as it was before the mistake. @param {boolean} animate */
  #setOut(animate) {
    const { step } = this.#exercise;
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#playable.show(step.before, { animate });
    drawArrow(this.#playable.board, step.move, "bad");
  }

  /** @param {string} move */
  async #try(move) {
    const [exercise, before, { signal }] = [this.#exercise, this.#playable.position, this.#turn];
    const ms = this.#playable.play(move, move[1] !== "h");
    if (isTheAnswer(exercise, before, move)) return this.#praise(this.#advice?.sentence ?? "");
    const played = describeMove(before, move, cardLabel);
    if (move[1] === "h")
      return this.#tell(gettext("Sending a card home is free. What comes next?"), "");
    this.#playable.board.offer(null);
    const look = sleep(ms + LOOK_MS);
    try {
      const cost = await this.#costOf(before, move, signal);
      if (signal.aborted) return;
      if (cost?.cost === 0) {
        const words = gettext("%(move)s is as good as the solver’s %(better)s.");
        return this.#praise(
          interpolate(words, { move: played, better: this.#advice?.words ?? "" }),
        );
      }
      this.#tell(missWords(exercise, played, cost), "cost-danger");
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#tell(error.message, "");
    }
    await look;
    if (!signal.aborted) this.#setOut(true);
  }

  /**
   * @param {Position} start
   * @param {string} move
   * @param {AbortSignal} signal
   */
  async #costOf(start, move, signal) {
    const { goal } = this.#exercise;
    const findings = this.#findings;
    const after = applyMove(start, move);
    const measure = () => {
      const found = findings.of(after);
      return found ? costBetween({ moves: goal.moves, shortest: goal.proved }, found) : null;
    };
    this.#tell(gettext("Checking…"), "");
    if (!findings.of(after))
      await findings.search({ start, line: [move], position: after }, false, signal);
    const found = findings.of(after);
    if (found && !isSettled(found) && measure()?.cost !== 0)
      await findings.searchLonger(after, signal);
    return measure();
  }

  get #advice() {
    const { step, mistake } = this.#exercise;
    return adviceFrom(step.before, mistake.better, step.move, mistake.reason);
  }

  /** @param {string} why */
  #praise(why) {
    const { number } = this.#exercise.mistake;
    if (!this.#revealed.has(number)) this.#corrected.add(number);
    this.#playable.board.offer(null);
    this.#tell(interpolate(gettext("Right! %(why)s"), { why }), "cost-success");
    this.#offer(true);
  }

  /** The board stays playable, so that the answer can be tried. */
  #reveal() {
    this.#setOut(true);
    const advice = this.#advice;
    if (!advice) return;
    this.#revealed.add(this.#exercise.mistake.number);
    drawArrow(this.#playable.board, advice.move);
    this.#tell(advice.sentence, "");
    this.#offer(true);
  }

  #advance() {
    const total = this.#exercises.length;
    if (this.#index + 1 < total) return this.#pose(this.#index + 1);
    const words = gettext("You corrected %(count)s of %(total)s.");
    const corrected = this.#exercises.filter(({ mistake }) => this.#corrected.has(mistake.number));
    this.#page.finish(interpolate(words, { count: corrected.length, total }));
  }

  /** @param {boolean} done Whether the answer is out. */
  #offer(done) {
    const last = this.#index + 1 === this.#exercises.length;
    const onward = last ? gettext("Finish") : gettext("Next mistake");
    this.#next.textContent = done ? onward : gettext("Skip");
    this.#next.classList.toggle("onward", done);
    this.#answer.hidden = done;
    this.#list.replaceChildren(...this.#exercises.map((each, i) => this.#row(each, i)));
    if (done) this.#next.focus({ preventScroll: true });
  }

  /**
   * A row names no move, because what was played later may be the answer here.
   * @param {Exercise} exercise
   * @param {number} index
   */
  #row({ mistake }, index) {
    const name = interpolate(gettext("Move %(number)s"), { number: mistake.number });
    const [tone, words] = this.#corrected.has(mistake.number)
      ? ["success", gettext("Corrected")]
      : [mistake.kind === "losing" ? "danger" : "warning", mistakeWords(mistake)];
    const row = create(
      "button",
      { type: "button", ...(index === this.#index && { "aria-current": "step" }) },
      create("span", { class: "move-words" }, `${name} `),
      create("span", { class: `badge ${tone}` }, words),
    );
    row.addEventListener("click", () => this.#pose(index));
    return create("li", {}, row);
  }

  /**
   * @param {string} words
   * @param {string} tone
   */
  #tell(words, tone) {
    Object.assign(this.#feedback, { textContent: words, className: tone });
  }
}
