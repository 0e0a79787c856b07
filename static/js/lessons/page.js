import { drawArrow, pointOut } from "../board/arrow.js";
import { describeMove } from "../board/words.js";
import { create, find } from "../dom.js";
import { enableActions } from "../game/actions.js";
import { Playable } from "../game/playable.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { showFacts } from "../play/facts.js";
import { withCardsInColour } from "../toast.js";
import { Attempt } from "./attempt.js";
import { isDone, noteDone, showProgress } from "./progress.js";

/** @import { Lesson } from "./attempt.js" */

/** How long a refusal hides the task. */
const REFUSAL_MS = 7000;

/** The lesson on screen: its board, and the words and buttons beside it. */
export class LessonPage {
  /** What each `data-action` button does. @type {Record<string, () => void>} */
  actions = {
    undo: () => this.#undo(),
    show: () => this.#showMove(),
    again: () => this.open(this.#place, true),
  };
  #playable = new Playable(find("#board"), {
    onMove: (move, card) => this.#move(move, card),
    onRefuse: (why, card, pile) => this.#refuse(why, card, pile),
    shortcuts: { u: this.actions.undo, i: this.actions.show },
  });
  #place = 0;
  #remarkTimer = 0;
  #lessons;
  #attempt;

  /** @param {Lesson[]} lessons */
  constructor(lessons) {
    this.#lessons = lessons;
    this.#attempt = new Attempt(lessons[0]);
  }

  /**
   * @param {number} place
   * @param {boolean} focus Take a screen reader to the new lesson's heading.
   */
  open(place, focus) {
    const lesson = this.#lessons[place];
    this.#place = place;
    this.#attempt = new Attempt(lesson);
    history.replaceState(null, "", `#${lesson.slug}`);
    find("#lesson-title").textContent = lesson.title;
    const tasks = lesson.stages.map(({ task }) => create("span", {}, ...withCardsInColour(task)));
    find("#task").replaceChildren(...tasks);
    showFacts({ offersDeck: lesson.offers_deck });
    this.#playable.board.mark(null);
    this.#playable.show(lesson.start, { animate: focus });
    this.#tell("");
    if (focus) find("#lesson-title").focus();
  }

  /** @type {(move: string, card: string) => void} */
  #move(move, card) {
    const attempt = this.#attempt;
    const { stage } = attempt;
    this.#playable.play(move, attempt.play(move));
    if (attempt.done) return this.#finish();
    if (attempt.stage !== stage) this.#playable.board.announce(attempt.stage.task);
    if (attempt.best) return this.#tell("");
    this.#playable.board.offer(null);
    const { temptation } = attempt;
    if (!temptation)
      return this.#tell(`${this.#whyLost(card)} ${gettext("Undo, and try again.")}`, "lost");
    const { wastes: cost, advice } = temptation;
    const words = ngettext("It wastes %(cost)s move.", "It wastes %(cost)s moves.", cost);
    this.#tell(`${advice} ${interpolate(words, { cost })}`, "lost");
  }

  /** @param {string} card The one just moved. */
  #whyLost(card) {
    const { lesson, stage } = this.#attempt;
    // Another plan may be as good, so this says no more than is known.
    if (stage.goal) return gettext("That leaves the plan.");
    const why = stage.within ? gettext("That takes too many moves.") : gettext("No win remains.");
    return lesson.trap?.legal && card === lesson.trap.card ? `${why} ${lesson.trap.advice}` : why;
  }

  /** @type {(why: string, card: string, pile: string | null) => void} */
  #refuse(why, card, pile) {
    const { trap } = this.#attempt.lesson;
    const trapped = card === trap?.card && !trap.legal && (pile?.[0] ?? trap.pile) === trap.pile;
    this.#tell(trapped ? `${why} ${trap.advice}` : why, "refused");
    this.#remarkTimer = setTimeout(() => this.#tell(""), REFUSAL_MS);
  }

  #undo() {
    if (this.#attempt.done || !this.#attempt.line.undo()) return;
    this.#playable.show(this.#attempt.line.end, { animate: true });
    this.#playable.board.announce(gettext("Move taken back."));
    this.#tell("");
  }

  #showMove() {
    if (this.#attempt.done) return;
    if (!this.#attempt.best) this.#undo();
    const { best, line } = this.#attempt;
    if (!best) return;
    this.#playable.board.letGo();
    drawArrow(this.#playable.board, best);
    this.#playable.board.announce(describeMove(line.end, best));
    this.#tell("");
  }

  #finish() {
    noteDone(this.#place);
    const next = this.#next;
    if (next) find("#next", HTMLAnchorElement).hash = next.slug;
    const praise = next ? gettext("Well played.") : gettext("That was the last lesson.");
    this.#tell(`${praise} ${this.#attempt.lesson.moral}`, "done");
    find(next ? "#next" : "#play").focus();
  }

  /** The lesson after this one, or after the last, any that was skipped. */
  get #next() {
    return this.#lessons.at(this.#place + 1) ?? this.#lessons.find((_, place) => !isDone(place));
  }

  /**
   * @param {string} remark It takes the task's place until the next move.
   * @param {"" | "refused" | "lost" | "done"} state
   */
  #tell(remark, state = "") {
    const { done, lesson, line, stage } = this.#attempt;
    clearTimeout(this.#remarkTimer);
    for (const [place, task] of [...find("#task").children].entries())
      task.classList.toggle("current", lesson.stages[place] === stage);
    if (stage.goal && !done) pointOut(this.#playable.board, stage.goal);
    find("#remark").replaceChildren(...withCardsInColour(remark));
    find(".coach").dataset.state = state;
    enableActions({ undo: line.steps.length > 0 });
    find("[data-action=undo]").classList.toggle("primary", state === "lost");
    showFacts({ open: !done, done, next: done && this.#next, finished: done && !this.#next });
    showProgress(this.#place);
  }
}
