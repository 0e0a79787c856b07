import { find } from "../../dom.js";
import { isWon } from "../../game/rules.js";
import { gettext } from "../../i18n.js";
import { rulesWords, verdictWords } from "../verdicts.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Solution } from "../types.js" */

/** Most answers come sooner than this, and a word that flashed between them would distract. */
const UNNOTICED_MS = 250;
const LONG = 48;

/** The words above the analysis board: the verdict, and the rules that it holds under. */
export class VerdictLine {
  #words = find("#verdict");
  #rules = find("#rules-words");
  #timer = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {{cells: number, any_card: boolean}} rules */
  nameRules(rules) {
    this.#rules.textContent = rulesWords(rules);
  }

  /**
   * @param {Solution} solution
   * @param {Position} position
   */
  give(solution, position) {
    const words = isWon(position) ? gettext("Every card is home.") : verdictWords(solution);
    this.say(words, solution.verdict);
  }

  /** Greys what was said of the last position, and soon takes it back. */
  wait() {
    this.say(this.#words.textContent ?? "", "stale");
    this.#timer = window.setTimeout(() => this.say(gettext("Solving…")), UNNOTICED_MS);
  }

  /** @param {string} words */
  say(words, verdict = "") {
    clearTimeout(this.#timer);
    // Writing the same words would have a screen reader say them again.
    if (this.#words.textContent !== words) this.#words.textContent = words;
    this.#words.classList.toggle("long", words.length > LONG);
    this.element.dataset.verdict = verdict;
  }
}
