import { Board } from "../board/board.js";
import { cardName } from "../deck/names.js";
import { create, icon } from "../dom.js";
import { gettext, labelled } from "../i18n.js";
import { placeWords, stepWords } from "./phrases.js";
import { Stepper } from "./stepper.js";

/** @import { Position } from "../board/types.js" */
/** @import { Motion } from "./stepper.js" */
/** @typedef {{board: Board, show: (position: Position, motion: Motion) => number}} Cards */

const PAUSE_MS = 650;

/**
 * A stepper with its own board, caption and controls, which can play by itself. It marks the step
 * about to be played, and fires "show" for each position. It needs partials/replay_styles.html.
 */
export class Replay extends Stepper {
  /** For the caller's own words on the position. It is emptied before each "show". */
  note = create("p", { class: "replay-note" });
  #place = create("p", { class: "replay-place" });
  #caption = create("div", { class: "replay-caption" }, this.#place, this.note);
  #controls;
  #movingMs = 0;
  #timer = 0;

  /**
   * @param {HTMLElement} element Give it a height in CSS.
   * @param {Cards} cards Give a Playable to let the cards be moved.
   */
  constructor(element, cards = stillCards()) {
    const controls = {
      slider: create("input", { type: "range", min: "0", "aria-label": gettext("Move") }),
      first: control("first", gettext("First move")),
      previous: control("previous", gettext("Previous move")),
      play: control("play", gettext("Play")),
      next: control("next", gettext("Next move")),
      last: control("last", gettext("End")),
    };
    super(controls, (motion) => {
      this.#movingMs = cards.show(this.position, motion);
      this.refresh();
    });
    this.element = element;
    this.board = cards.board;
    this.#controls = controls;
    controls.play.addEventListener("click", () => (this.#timer ? this.pause() : this.play()));
    const { root } = this.board.scene;
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", gettext("Cards"));
    element.classList.add("replay");
    const bar = create("div", { class: "replay-controls" }, ...Object.values(controls));
    element.append(root, this.#caption, bar);
  }

  /** The moves that lead to the position shown. */
  get movesPlayed() {
    return this.line.moves.slice(0, this.step?.place);
  }

  /** How many of them count. */
  get played() {
    return this.line.steps[this.index - 1]?.number ?? 0;
  }

  /** @param {number} index */
  go(index) {
    this.pause();
    super.go(index);
  }

  play() {
    if (!this.step) this.go(0);
    this.#playAfter(PAUSE_MS);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#showPlaying();
  }

  /**
   * Adds a button of the caller's own to the controls.
   * @type {(iconName: string, label: string, act: () => void) => void}
   */
  addControl(iconName, label, act) {
    const button = control(iconName, label);
    button.addEventListener("click", act);
    this.#controls.last.parentElement?.append(button);
  }

  /** Scrolls the page as little as shows the whole replay. */
  reveal() {
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** Writes the caption and the marks again, for a caller who has more to say. */
  refresh() {
    const { step, line } = this;
    const place = placeWords(step, line.count);
    this.board.mark(step?.move ?? null);
    const words = create("b", {}, step ? stepWords(step) : "");
    this.#place.replaceChildren(create("span", {}, place), " ", words);
    this.note.replaceChildren();
    const spoken = step ? labelled(place, stepWords(step, cardName)) : place;
    this.#controls.slider.setAttribute("aria-valuetext", spoken);
    this.#controls.play.setAttribute("aria-disabled", `${!line.steps.length}`);
    this.dispatchEvent(new Event("show"));
  }

  /** @param {number} ms */
  #playAfter(ms) {
    this.pause();
    if (!this.step) return;
    this.#timer = window.setTimeout(() => {
      super.go(this.index + 1);
      this.#playAfter(this.#movingMs + PAUSE_MS);
    }, ms);
    this.#showPlaying();
  }

  #showPlaying() {
    const { play } = this.#controls;
    const label = this.#timer ? gettext("Pause") : gettext("Play");
    // A screen reader could not keep up with a line that plays itself.
    this.#caption.setAttribute("aria-live", this.#timer ? "off" : "polite");
    if (play.title === label) return;
    play.title = label;
    play.setAttribute("aria-label", label);
    play.replaceChildren(icon(this.#timer ? "pause" : "play"));
  }
}

/** @returns {Cards} */
function stillCards() {
  const board = new Board(create("div"));
  return { board, show: (position, motion) => board.show(position, motion) };
}

/** @type {(iconName: string, label: string) => HTMLElement} */
function control(iconName, label) {
  const names = { type: "button", "aria-label": label, title: label, "data-control": iconName };
  return create("button", names, icon(iconName));
}
