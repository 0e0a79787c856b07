import { create, find } from "../../dom.js";
import { gettext, interpolate, pgettext } from "../../i18n.js";
import { mistakeWords } from "../exercise/advice.js";
import { ExerciseBoard } from "../exercise/exercise_board.js";
import { promptWords } from "./exercises.js";
import { Marks } from "./marks.js";

/** @import { Outcome } from "../exercise/exercise_board.js" */
/** @import { Correction } from "./exercises.js" */

/** Replays each mistake with its answer hidden, for the player to find a better move. */
export class Correcting {
  #board = new ExerciseBoard({
    marksPlayed: true,
    onOutcome: (outcome) => this.#note(outcome),
    onNext: () => this.#advance(),
  });
  element = this.#board.element;
  #list = find("#mistakes");
  /** @type {Correction[]} */
  #exercises = [];
  /** The moves corrected without seeing the answer. */
  #corrected = new Marks("corrected");
  #revealed = new Marks("revealed");
  #index = 0;
  #anyCard;
  #page;

  /**
   * @param {boolean} anyCard
   * @param {{prompt: (words: string) => void, finish: (words: string) => void}} page
   */
  constructor(anyCard, page) {
    this.#anyCard = anyCard;
    this.#page = page;
  }

  /** @param {Correction[]} exercises Carries on from the first neither corrected nor shown. */
  open(exercises) {
    this.#exercises = exercises;
    const index = exercises.findIndex(
      ({ mistake: { number } }) => !this.#corrected.has(number) && !this.#revealed.has(number),
    );
    this.#pose(Math.max(0, index));
  }

  close() {
    this.#board.close();
  }

  /** @param {number} index */
  #pose(index) {
    const exercise = this.#exercises[index];
    const { mistake, step, goal } = exercise;
    this.#index = index;
    this.#board.pose(
      {
        position: step.before,
        any_card: this.#anyCard,
        win: { moves: goal.moves, shortest: goal.proved },
        better: mistake.better,
        reason: mistake.reason,
        played: step.move,
        lost: mistake.kind === "losing",
      },
      gettext("Play a better move on the board."),
    );
    this.#board.offerNext(gettext("Skip"), false);
    this.#page.prompt(promptWords(exercise, index, this.#exercises.length));
    this.#showList();
    scrollTo({ top: 0 });
  }

  /** @param {Outcome} outcome */
  #note(outcome) {
    if (outcome === "wrong") return;
    const { number } = this.#exercises[this.#index].mistake;
    if (outcome === "revealed") this.#revealed.add(number);
    else if (!this.#revealed.has(number)) this.#corrected.add(number);
    const last = this.#index + 1 === this.#exercises.length;
    this.#showList();
    this.#board.offerNext(last ? pgettext("exercises", "Finish") : gettext("Next mistake"), true);
  }

  #advance() {
    const total = this.#exercises.length;
    if (this.#index + 1 < total) return this.#pose(this.#index + 1);
    const words = gettext("You corrected %(count)s of %(total)s.");
    const corrected = this.#exercises.filter(({ mistake }) => this.#corrected.has(mistake.number));
    this.#page.finish(interpolate(words, { count: corrected.length, total }));
  }

  #showList() {
    this.#list.replaceChildren(...this.#exercises.map((each, i) => this.#row(each, i)));
  }

  /**
   * A row names no move, because what was played later may be the answer here.
   * @param {Correction} exercise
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
}
