import { Board } from "../board/board.js";
import { create, icon } from "../dom.js";
import { gettext } from "../i18n.js";
import { stepsOf } from "./line.js";
import { placeWords, spokenPlace, stepWords } from "./phrases.js";

/** @import { Position } from "../board/types.js" */
/** @import { Step } from "./line.js" */
/** @typedef {{animate?: boolean, via?: Position}} Motion */
/** @typedef {{board: Board, show: (position: Position, motion: Motion) => number}} Cards */

const PAUSE_MS = 650;
const USES_ARROWS = "input, textarea, select, [contenteditable], dialog";

/**
 * Replays a line on the board, with a slider, buttons and keys. It always shows the position in
 * which a step is about to be played, with that step marked. It fires "load" for each new line and
 * "show" for each position. It needs replay.css, board.css and cards.css.
 */
export class Replay extends EventTarget {
  /** @type {Step[]} */
  steps = [];
  /** @type {string[]} */
  line = [];
  /** How many steps have been played. */
  index = 0;
  /** @type {Position} */
  start = { columns: [], cells: [], foundations: {} };
  /** For the caller's own words on the position. It is emptied before each "show". */
  note = create("p", { class: "replay-note" });
  #place = create("p", { class: "replay-place" });
  #caption = create("div", { class: "replay-caption" }, this.#place, this.note);
  #slider = create("input", { type: "range", min: "0", "aria-label": gettext("Move") });
  #buttons = {
    first: control("first", gettext("First move"), () => this.go(0)),
    previous: control("previous", gettext("Previous move"), () => this.go(this.index - 1)),
    play: control("play", gettext("Play"), () => (this.#timer ? this.pause() : this.play())),
    next: control("next", gettext("Next move"), () => this.go(this.index + 1)),
    last: control("last", gettext("End"), () => this.go(this.steps.length)),
  };
  #timer = 0;
  #draw;

  /**
   * @param {HTMLElement} element Give it a height in CSS.
   * @param {Cards} cards Give a board of your own to let its cards be moved.
   */
  constructor(element, { board, show } = stillCards()) {
    super();
    const cards = board.scene.root;
    cards.setAttribute("role", "group");
    cards.setAttribute("aria-label", gettext("Cards"));
    const controls = create("div", { class: "replay-controls" }, this.#slider);
    controls.append(...Object.values(this.#buttons));
    element.classList.add("replay");
    element.append(cards, this.#caption, controls);
    this.element = element;
    this.board = board;
    this.#draw = show;
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** The step about to be played, unless the line has ended. @returns {Step | undefined} */
  get step() {
    return this.steps[this.index];
  }

  get position() {
    return this.steps[this.index - 1]?.after ?? this.start;
  }

  /** The moves that lead to the position shown. */
  get linePlayed() {
    return this.line.slice(0, this.step?.place);
  }

  /** How many counted moves lead to the position shown. */
  get played() {
    return this.steps[this.index - 1]?.number ?? 0;
  }

  /**
   * @param {Position} start
   * @param {string[]} line Moves in notation, with every foundation move spelt out.
   * @param {number} index
   */
  load(start, line, index = 0) {
    this.start = start;
    this.line = line;
    this.steps = stepsOf(start, line);
    this.index = 0;
    this.#slider.max = String(this.steps.length);
    this.#slider.disabled = !this.steps.length;
    this.dispatchEvent(new Event("load"));
    this.go(index);
  }

  /** @param {number} index */
  go(index) {
    this.pause();
    this.#show(index);
  }

  /**
   * The index at which a counted move is about to be played. Past the last, it is the end.
   * @param {number} number
   */
  indexOf(number) {
    const index = this.steps.findIndex((step) => step.number >= number);
    return index < 0 ? this.steps.length : index;
  }

  play() {
    if (!this.step) this.#show(0);
    this.#playAfter(PAUSE_MS);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#showPlaying();
  }

  /**
   * Adds a button of the caller's own to the controls.
   * @param {string} name An icon's name.
   * @param {string} label
   * @param {() => void} act
   */
  addControl(name, label, act) {
    this.#slider.parentElement?.append(control(name, label, act));
  }

  /** Scrolls the page as little as shows the whole replay. */
  reveal() {
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** Writes the caption and the marks again, for a caller who has more to say. */
  refresh() {
    const { step } = this;
    const total = this.steps.at(-1)?.number ?? 0;
    this.board.mark(step?.move ?? null);
    const place = create("span", {}, placeWords(step, total));
    this.#place.replaceChildren(place, " ", create("b", {}, step ? stepWords(step) : ""));
    this.note.replaceChildren();
    this.#slider.value = String(this.index);
    this.#slider.setAttribute("aria-valuetext", spokenPlace(step, total));
    const { first, previous, play, next, last } = this.#buttons;
    // Not `disabled`, which would drop the focus at either end.
    for (const button of [first, previous]) button.setAttribute("aria-disabled", `${!this.index}`);
    for (const button of [next, last]) button.setAttribute("aria-disabled", `${!step}`);
    play.setAttribute("aria-disabled", `${!this.steps.length}`);
    this.dispatchEvent(new Event("show"));
  }

  /** @param {number} wanted */
  #show(wanted) {
    const index = Math.max(0, Math.min(wanted, this.steps.length));
    const via = index === this.index + 1 ? this.step?.via : undefined;
    const animate = Math.abs(index - this.index) === 1;
    this.index = index;
    const time = this.#draw(this.position, { animate, via });
    this.refresh();
    return time;
  }

  /** @param {number} ms */
  #playAfter(ms) {
    this.pause();
    if (!this.step) return;
    this.#timer = window.setTimeout(
      () => this.#playAfter(this.#show(this.index + 1) + PAUSE_MS),
      ms,
    );
    this.#showPlaying();
  }

  #showPlaying() {
    const { play } = this.#buttons;
    const label = this.#timer ? gettext("Pause") : gettext("Play");
    // A screen reader could not keep up with a line that plays itself.
    this.#caption.setAttribute("aria-live", this.#timer ? "off" : "polite");
    if (play.title === label) return;
    play.title = label;
    play.setAttribute("aria-label", label);
    play.replaceChildren(icon(this.#timer ? "pause" : "play"));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { index, steps } = this;
    const goals = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: steps.length };
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const inField = event.target instanceof Element && event.target.closest(USES_ARROWS);
    const taken = inField || event.defaultPrevented;
    if (modified || taken || !(event.key in goals) || !this.element.offsetParent) return;
    event.preventDefault();
    this.go(goals[/** @type {keyof typeof goals} */ (event.key)]);
  }
}

/** @returns {Cards} */
function stillCards() {
  const board = new Board(create("div"));
  return { board, show: (position, motion) => board.show(position, motion) };
}

/**
 * @param {string} name An icon's name.
 * @param {string} label
 * @param {() => void} act
 */
function control(name, label, act) {
  const names = { type: "button", "aria-label": label, title: label, "data-control": name };
  const button = create("button", names, icon(name));
  button.addEventListener("click", act);
  return button;
}
