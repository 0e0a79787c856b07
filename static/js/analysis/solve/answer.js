import { positionText } from "../../board/text.js";
import { find } from "../../dom.js";
import { AnalysisBoard } from "../board/analysis_board.js";
import { remember } from "../bookmark.js";
import { MoveList } from "../move_list.js";
import { RulesBar } from "./rules_bar.js";

/** @import { Solution } from "../types.js" */
/** @import { RuleChange } from "./rules_bar.js" */
/** @import { Reading } from "./types.js" */

/** A longer address is more than some proxies take. */
const LONGEST_ADDRESS = 4000;

/** The cards that were asked about, on the analysis board. */
export class Answer {
  board = new AnalysisBoard();
  replay = this.board.replay;
  /** @type {Reading | null} */
  read = null;
  #rules;

  /** @param {(change: RuleChange) => void} onRuleChange */
  constructor(onRuleChange) {
    new MoveList(find("#moves"), this.replay);
    this.#rules = new RulesBar(onRuleChange);
    this.replay.addEventListener("show", () => this.#follow());
  }

  /** Whether a verdict is on show, or on its way. */
  get isGiven() {
    return this.board.isAsking || !!find("#verdict").textContent;
  }

  /**
   * Shows the cards, and says nothing of them until one is moved.
   * @param {Reading | null} read
   */
  show(read) {
    this.#lay(read);
    if (read) this.board.open({ ...read, line: [] }, { asking: false });
    else this.board.close();
  }

  /**
   * @param {Reading} read
   * @param {Solution} known Its win becomes the main line.
   */
  showSolved(read, known) {
    this.#lay(read);
    this.board.open({ ...read, line: known.solution }, { known });
  }

  /**
   * @param {Reading} read Its moves become the main line.
   * @param {number | null} number The move to stand before.
   */
  explore(read, number = null) {
    this.#lay(read);
    this.board.open(read);
    if (number) this.replay.go(this.replay.line.indexOf(number));
  }

  /** Keeps the cards, and takes back what was said of them. */
  retract() {
    this.show(this.read);
  }

  /** Brings it into view on a phone, and gives it the arrow keys. */
  reveal() {
    this.board.element.focus({ preventScroll: true });
    this.board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Reading | null} read */
  #lay(read) {
    this.read = read;
    this.#rules.show(read);
    this.board.element.hidden = find("#solution").hidden = !read;
    find("#nothing-yet").hidden = !!read;
  }

  /** The address holds the cards and the moves, so that a reload or a link brings them back. */
  #follow() {
    const { line, index, step, position } = this.replay;
    find("#line").hidden = !line.moves.length;
    find("#how").hidden = !!line.moves.length;
    const untouched = location.pathname === "/solve" && this.board.variation.fork === null;
    if (!this.read || !this.board.isAsking || untouched) return;
    const { deal, board, cells, any_card } = this.read;
    const keys = deal ? { deal, cells: cells !== 8 && cells, any_card } : { board };
    const hash = index ? `#${step?.number ?? "end"}` : "";
    const whole = addressOf({ ...keys, moves: line.moves.join(" ") }) + hash;
    const fits = whole.length <= LONGEST_ADDRESS;
    remember(fits ? whole : addressOf({ board: positionText(position, any_card) }));
  }
}

/** @param {Record<string, unknown>} keys Those that are empty or false are left out. */
function addressOf(keys) {
  const given = Object.entries(keys).flatMap(([name, value]) =>
    value ? [[name, `${value}`]] : [],
  );
  return `/analysis?${new URLSearchParams(given)}`;
}
