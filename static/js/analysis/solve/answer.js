import { find } from "../../dom.js";
import { MoveList } from "../review/move_list.js";
import { Replay } from "../review/replay.js";
import { verdictWords } from "../review/verdicts.js";
import { RulesBar } from "./rules_bar.js";

/** @import { Solution } from "../review/types.js" */
/** @import { RuleChange } from "./rules_bar.js" */
/** @import { Reading } from "./types.js" */

/** The cards that were asked about, and what the solver says of them. */
export class Answer {
  replay = new Replay(find("#replay"));
  /** @type {string[]} */
  line = [];
  /** @type {Reading | null} */
  read = null;
  #element = find("#answer");
  #rules;

  /** @param {(change: RuleChange) => void} onRuleChange */
  constructor(onRuleChange) {
    new MoveList(find("#moves"), this.replay);
    this.#rules = new RulesBar(onRuleChange);
  }

  /** Whether a verdict is on show, or on its way. */
  get isGiven() {
    return !!find("#verdict").textContent;
  }

  /**
   * @param {Reading | null} read
   * @param {Solution} [solution]
   */
  show(read, solution) {
    const start = read?.start;
    this.read = read;
    this.#rules.show(read);
    this.line = solution?.solution ?? [];
    this.say(solution ? verdictWords(solution) : "", solution?.verdict);
    this.replay.element.hidden = !start;
    this.replay.element.classList.toggle("still", !this.line.length);
    find("#nothing-yet").hidden = !!start;
    find("#solution").hidden = !this.line.length;
    if (start) this.replay.load(start, this.line);
    else this.replay.pause();
  }

  /** Keeps the cards, and takes back what was said of them. */
  retract() {
    this.show(this.read);
  }

  /** @param {string} words */
  say(words, verdict = "") {
    find("#verdict").textContent = words;
    this.#element.dataset.verdict = verdict;
  }

  /** Brings it into view on a phone, and gives it the arrow keys. */
  reveal() {
    this.#element.focus({ preventScroll: true });
    this.#element.scrollIntoView({ block: "nearest" });
  }
}
