import { create } from "../dom.js";
import { Line } from "../game/line.js";
import { Replay } from "../game/replay.js";
import { gettext } from "../i18n.js";
import { History, isStep, pathTo } from "./history.js";
import { Log } from "./log.js";
import { betterWords, mistakeWords } from "./wording.js";

/** @import { Position } from "../board/types.js" */
/** @import { Entry, LogEvent, Place } from "./history.js" */
/** @import { Mistake } from "./wording.js" */

/** Keeps a game's board and its log in step. The board shows the line that stands, or a branch. */
export class Viewer {
  /** The end of the line on the board. @type {Place} */
  #tip;
  /** The entries that made that line's counted moves, by number. @type {Map<number, Entry>} */
  #moves = new Map();
  /** @type {Map<number, Mistake>} */
  #mistakes = new Map();
  /** @type {Set<Place>} */
  #standing = new Set();

  /**
   * @param {HTMLElement} board
   * @param {HTMLElement} log
   * @param {Position} start
   */
  constructor(board, log, start) {
    this.history = new History(start);
    this.#tip = this.history.now;
    this.replay = new Replay(board);
    this.log = new Log(log, (entry) => this.#choose(entry));
    this.replay.addEventListener("show", () => this.#annotate());
    this.#load(this.#tip, 0);
  }

  /**
   * Takes more of the log. With `follow`, a board that is at the end stays there.
   * @param {LogEvent[]} events
   * @param {boolean} follow
   */
  extend(events, follow) {
    const { history, replay } = this;
    const onTheLine = this.#tip === history.now;
    const atTheEnd = !replay.step;
    const fresh = events.filter(({ version }) => version > history.version);
    for (const event of fresh) this.log.add(history.add(event));
    this.#standing = new Set(pathTo(history.now));
    this.log.strikeUndone(this.#standing);
    // A redo can make the branch on the board stand again.
    if (!fresh.length || !(onTheLine || this.#standing.has(this.#tip))) return;
    this.#load(history.now, replay.index);
    if (follow && atTheEnd) replay.walk("last");
  }

  /** @param {Mistake[]} mistakes */
  showMistakes(mistakes) {
    this.#mistakes = new Map(mistakes.map((mistake) => [mistake.number, mistake]));
    const moves = this.#countedMoves(this.history.now);
    for (const mistake of mistakes) {
      const entry = moves.get(mistake.number);
      const tone = mistake.kind === "losing" ? "danger" : "warning";
      if (entry) this.log.label(entry, mistakeWords(mistake), tone);
    }
    this.replay.refresh();
  }

  /**
   * A move is shown about to be played, and anything else by where it left the cards.
   * @param {Entry} entry
   */
  #choose(entry) {
    const tip = this.#standing.has(entry.to) ? this.history.now : entry.to;
    if (tip !== this.#tip) this.#load(tip, 0);
    const shown = isStep(entry.event) ? entry.from : entry.to;
    this.replay.go(shown.parent ? this.replay.line.indexOf(shown.count + 1) : 0);
    this.log.point(entry);
    this.replay.reveal();
  }

  /**
   * @param {Place} tip
   * @param {number} index
   */
  #load(tip, index) {
    this.#tip = tip;
    this.#moves = this.#countedMoves(tip);
    const moves = pathTo(tip).flatMap((place) => place.moves);
    this.replay.load(new Line(this.history.start, moves), index);
  }

  /** @param {Place} tip */
  #countedMoves(tip) {
    const path = new Set(pathTo(tip));
    const counted = this.history.entries.filter(
      ({ event, from, to }) => isStep(event) && path.has(to) && to.count > from.count,
    );
    return new Map(counted.map((entry) => [entry.to.count, entry]));
  }

  #annotate() {
    const { replay, history } = this;
    const { step } = replay;
    const onTheLine = this.#tip === history.now;
    this.log.point(
      step ? this.#moves.get(step.number) : history.entries.findLast((e) => e.to === this.#tip),
    );
    const mistake = step && this.#mistakes.get(step.number);
    if (!onTheLine) {
      const back = create("button", { type: "button" }, gettext("Back to the line that stands"));
      back.addEventListener("click", () => this.#load(history.now, replay.index));
      replay.note.append(gettext("This line was undone."), " ", back);
    } else if (mistake) {
      replay.board.mark(step.move, "bad");
      replay.note.append(`${mistakeWords(mistake)}. ${betterWords(step.before, mistake.better)}`);
    }
  }
}
