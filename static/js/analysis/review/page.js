import { find } from "../../dom.js";
import { Line } from "../../game/line.js";
import { Replay } from "../../game/replay.js";
import { gettext, interpolate } from "../../i18n.js";
import { answerTo, Refused } from "../asking.js";
import { addressOf, remember } from "../bookmark.js";
import { MoveList } from "../move_list.js";
import { verdictWords } from "../verdicts.js";
import { OutlookChart } from "./chart.js";
import { Commentary, clearFlags } from "./commentary.js";
import { exercisesIn } from "./exercises.js";
import { requestReview } from "./requests.js";
import { summarise } from "./summary.js";

/** @import { Played, Review, Solution } from "../types.js" */
/** @typedef {{words: string, label?: string, act?: () => void}} Headline */

/**
 * With no mistake to learn from, dealing the cards again comes out of More to take its place.
 * @param {boolean} hasExercises
 */
function chooseMainAction(hasExercises) {
  const learn = find("[data-action=correct]", HTMLButtonElement);
  learn.disabled = false;
  if (hasExercises) return;
  const again = find("#again");
  again.classList.add("primary");
  learn.replaceWith(again);
}

/** The review page. It replays the game, or, on a detour, a win that the solver found. */
export class ReviewPage {
  replay = new Replay(find("#replay"));
  /** @type {Commentary | null} */
  commentary = null;
  /** The address of the game's move on show, or of the one where the detour began. */
  address = "";
  /** Where the game's replay stood when the detour began. @type {{index: number} | null} */
  detour = null;
  #list = new MoveList(find("#moves"), this.replay);
  /** @type {OutlookChart | null} */
  #chart = null;
  /** @type {Headline} */
  #headline = { words: find("#summary").textContent ?? "" };
  /** Whether another board stands in the replay's place. */
  #covered = false;
  /** False until the player, or their link, has chosen a move. */
  #asked = false;
  #redrawing = false;

  /** @param {Played} game */
  constructor(game) {
    this.game = game;
    this.line = new Line(game.start, game.line);
    this.#list.annotate = (step) => (this.detour ? [] : (this.commentary?.row(step) ?? []));
    this.replay.addEventListener("show", () => this.#follow());
    this.replay.load(this.line);
    this.#asked = false;
  }

  async analyse() {
    try {
      this.#present(await answerTo(() => requestReview(this.game)));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const act = () => {
        this.#head({ words: gettext("The solver is going over the game…") });
        this.analyse();
      };
      this.#head({ words: error.message, label: gettext("Try again"), act });
    }
  }

  /** @param {number} number The counted move to stand before. */
  goTo(number) {
    this.leaveDetour();
    this.replay.go(this.line.indexOf(number));
  }

  /** @param {1 | -1} direction */
  goToMistake(direction) {
    this.leaveDetour();
    const number = this.commentary?.mistakeFrom(this.replay.step?.number ?? Infinity, direction);
    if (number) this.goTo(number);
  }

  /**
   * Plays a win through, from the position after so many steps of the game.
   * @param {number} index
   * @param {Solution} win
   */
  takeDetour(index, win) {
    this.leaveDetour();
    const { replay } = this;
    replay.go(index);
    const from = index
      ? interpolate(gettext("From move %(number)s:"), { number: replay.played + 1 })
      : gettext("From the start:");
    this.detour = { index };
    replay.load(new Line(replay.position, win.solution));
    const act = () => this.leaveDetour();
    this.say({ words: `${from} ${verdictWords(win)}`, label: gettext("Back to the game"), act });
    scrollTo({ top: 0 });
    replay.play();
  }

  leaveDetour() {
    if (!this.detour) return;
    const { index } = this.detour;
    this.detour = null;
    this.replay.load(this.line, index);
    this.say(this.#headline);
  }

  cover() {
    this.leaveDetour();
    this.replay.pause();
    this.#covered = true;
  }

  /** @param {number} [index] Where the replay should stand, if not where it did. */
  uncover(index) {
    this.#covered = false;
    this.say(this.#headline);
    this.#list.draw();
    if (index === undefined) this.#redraw();
    else this.replay.go(index);
  }

  /** @param {Review} review */
  #present(review) {
    this.commentary = new Commentary(review);
    const { words, number } = summarise(this.game.status, this.line, review);
    const act = () => this.goTo(number ?? 0);
    this.#head(number ? { words, label: gettext("Show me"), act } : { words });
    find("#par").textContent = String(review.par ?? "–");
    const unproved = review.par !== null && !review.par_proved;
    find("#par-name").textContent = unproved ? gettext("Best found") : gettext("Par");
    const watch = find("[data-action=watch]");
    watch.hidden = review.par === null;
    if (unproved)
      find("span", HTMLElement, watch).textContent = gettext("Watch the best win found");
    if (review.mistakes.length)
      this.replay.addControl("warning", gettext("Next mistake"), () => this.goToMistake(1));
    find("#progress").hidden = review.par === null || !this.game.moves;
    this.#chart = new OutlookChart(find("#chart"), review, (played) => this.goTo(played + 1));
    chooseMainAction(exercisesIn(this.line, review).length > 0);
    this.#list.draw();
    this.#redraw();
  }

  #redraw() {
    this.#redrawing = true;
    this.replay.refresh();
    this.#redrawing = false;
  }

  #follow() {
    if (this.#covered) return;
    this.#asked ||= !this.#redrawing;
    clearFlags();
    document.body.classList.toggle("detour", !!this.detour);
    if (this.detour) {
      this.replay.note.append(gettext("The solver’s win"));
      return;
    }
    this.address = addressOf(this.replay);
    remember(this.address);
    this.commentary?.explain(this.replay, this.#asked);
    this.#chart?.follow(this.replay.played);
  }

  /** @param {Headline} headline What to say of the game, once any detour is over. */
  #head(headline) {
    this.#headline = headline;
    if (!this.detour && !this.#covered) this.say(headline);
  }

  /** @param {Headline} headline */
  say({ words, label = "", act }) {
    find("#summary").textContent = words;
    const button = find("#summary-action");
    Object.assign(button, { textContent: label, hidden: !act, onclick: act ?? null });
  }
}
