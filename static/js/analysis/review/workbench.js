import { find } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { toast } from "../../toast.js";
import { AnalysisBoard } from "../board/analysis_board.js";
import { Correcting } from "./correcting.js";
import { exercisesIn } from "./exercises.js";

/** @import { ReviewPage } from "./page.js" */

/** Puts a board that can be played in the place of the review's replay, and takes it away again. */
export class Workbench {
  #analysis = new AnalysisBoard();
  #correcting;
  /** @type {{element: HTMLElement, close: () => void} | null} */
  #tool = null;
  /** @type {Element | null} */
  #opener = null;

  /** @param {ReviewPage} page */
  constructor(page) {
    this.page = page;
    this.#correcting = new Correcting(page.game.any_card, {
      prompt: (words) => this.#say(words),
      finish: (words) => {
        this.close();
        toast(words);
      },
    });
    for (const tool of [this.#analysis, this.#correcting]) tool.element.remove();
  }

  get isOpen() {
    return !!this.#tool;
  }

  /** Starts from the position on show, even one from the solver's win. */
  analyse() {
    const { replay, game, detour } = this.page;
    const departure = detour ? replay.movesPlayed : [];
    this.#open(this.#analysis, "analysing");
    this.#say(gettext("Move the cards freely. The game itself does not change."));
    this.#analysis.open(game, { index: replay.index });
    if (departure.length) {
      this.#analysis.variation.branch(departure);
      this.#analysis.replay.walk("last");
    }
    this.#analysis.element.focus({ preventScroll: true });
  }

  correct() {
    const review = this.page.commentary?.review;
    if (!review) return;
    this.#open(this.#correcting, "correcting");
    this.#correcting.open(exercisesIn(this.page.line, review));
  }

  close() {
    const tool = this.#tool;
    if (!tool) return;
    const { replay, variation } = this.#analysis;
    const index = Math.min(replay.index, variation.fork ?? Infinity);
    this.#tool = null;
    tool.close();
    tool.element.replaceWith(this.page.replay.element);
    delete document.body.dataset.tool;
    this.page.uncover(tool === this.#analysis ? index : undefined);
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }

  /**
   * @param {{element: HTMLElement, close: () => void}} tool
   * @param {string} name
   */
  #open(tool, name) {
    this.close();
    this.#tool = tool;
    this.#opener = document.activeElement;
    this.page.cover();
    // Out of the document, the replay's marks cannot give an answer away.
    find("#replay").replaceWith(tool.element);
    tool.element.hidden = false;
    document.body.dataset.tool = name;
    toast("");
    scrollTo({ top: 0 });
  }

  /** @param {string} words */
  #say(words) {
    this.page.say({ words, label: gettext("Back to the review"), act: () => this.close() });
  }
}
