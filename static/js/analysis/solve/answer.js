import { positionText } from "../../board/text.js";
import { find } from "../../dom.js";
import { gettext, interpolate } from "../../i18n.js";
import { toast } from "../../toast.js";
import { AnalysisBoard } from "../board/analysis_board.js";
import { carryOver } from "../board/carrying.js";
import { remember } from "../bookmark.js";
import { MoveList } from "../move_list.js";
import { RulesBar } from "./rules_bar.js";

/** @import { Line } from "../../game/line.js" */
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
  /** The solver's win, if that was put on the board. @type {Line | null} */
  #solution = null;
  /** A line that other rules cut short, and what was left. @type {{whole: Line, left: Line} | null} */
  #cut = null;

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

  /** The moves that a change of rules must keep: any but the solver's own. */
  get ownLine() {
    const { line } = this.replay;
    if (!this.read || line === this.#solution) return null;
    if (line === this.#cut?.left) return this.#cut.whole;
    return line.moves.length ? line : null;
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
    this.#solution = this.replay.line;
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

  /**
   * Shows the same moves under other rules. Those that the rules forbid are kept out of sight, and
   * come back with the old rules unless a card is moved first.
   * @param {Reading} read
   * @param {Line} whole
   */
  carry(read, whole) {
    const { replay } = this;
    const index = replay.step ? replay.index : Infinity;
    const moves = carryOver(whole, read.start, read.any_card);
    this.explore(read);
    if (moves.join() !== read.line.join()) this.board.variation.branch(moves);
    replay.load(replay.line, Math.min(index, replay.line.steps.length));
    const isCut = moves.length < whole.moves.length;
    this.#cut = isCut ? { whole, left: replay.line } : null;
    const words = gettext("These rules forbid move %(number)s, so the moves stop before it.");
    toast(isCut ? interpolate(words, { number: replay.line.count + 1 }) : "");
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
