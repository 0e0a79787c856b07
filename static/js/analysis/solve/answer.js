import { find } from "../../dom.js";
import { MoveList } from "../review/move_list.js";
import { Replay } from "../review/replay.js";
import { verdictWords } from "../review/verdicts.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Solution } from "../review/types.js" */

/** The cards that were asked about, and what the solver says of them. */
export class Answer {
  replay = new Replay(find("#replay"));
  /** @type {string[]} */
  line = [];
  #element = find("#answer");

  constructor() {
    new MoveList(find("#moves"), this.replay);
  }

  /**
   * @param {Position | null} start
   * @param {Solution} [solution]
   */
  show(start, solution) {
    this.line = solution?.solution ?? [];
    this.say(solution ? verdictWords(solution) : "", solution?.verdict);
    this.replay.element.hidden = !start;
    this.replay.element.classList.toggle("still", !this.line.length);
    find("#nothing-yet").hidden = !!start;
    find("#solution").hidden = !this.line.length;
    if (start) this.replay.load(start, this.line);
    else this.replay.pause();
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
