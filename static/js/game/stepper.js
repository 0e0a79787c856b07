import { Line } from "./line.js";

/** @import { Position } from "../board/types.js" */
/** @typedef {{animate?: boolean, via?: Position}} Motion */
/** @typedef {"previous" | "next" | "first" | "last"} Way */
/** @typedef {{[way in Way]?: HTMLElement} & {next: HTMLElement, slider?: HTMLInputElement}} Controls */

const USES_ARROWS = "input, textarea, select, [contenteditable], dialog";
/** @type {Record<string, Way>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

/** Walks along a line by buttons, a slider, and the keys while its buttons are on show. */
export class Stepper extends EventTarget {
  line = new Line({ columns: [], cells: [], foundations: {} });
  /** How many steps have been played. */
  index = 0;
  #controls;
  #draw;

  /**
   * @param {Controls} controls
   * @param {(motion: Motion) => void} draw Shows the stepper's new position.
   */
  constructor(controls, draw) {
    super();
    this.#controls = controls;
    this.#draw = draw;
    const { slider } = controls;
    slider?.addEventListener("input", () => this.go(slider.valueAsNumber));
    for (const way of Object.values(KEYS))
      controls[way]?.addEventListener("click", () => this.walk(way));
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** The step about to be played, unless the line has ended. */
  get step() {
    return this.line.steps.at(this.index);
  }

  get position() {
    return this.line.positionAt(this.index);
  }

  /** @param {Line} line */
  load(line, index = 0) {
    this.line = line;
    this.index = Math.min(index, line.steps.length);
    this.go(this.index);
  }

  /** @param {Way} way */
  walk(way) {
    this.go(this.#goal(way));
  }

  /** @param {number} index Only a single step is animated. */
  go(index) {
    const [from, via] = [this.index, this.step?.via];
    const { length } = this.line.steps;
    this.index = Math.max(0, Math.min(index, length));
    const { slider } = this.#controls;
    if (slider) Object.assign(slider, { max: length, value: this.index, disabled: !length });
    for (const way of Object.values(KEYS)) {
      // Not `disabled`, which would drop the focus at either end.
      this.#controls[way]?.setAttribute("aria-disabled", `${this.#goal(way) === this.index}`);
    }
    const by = this.index - from;
    this.#draw({ animate: Math.abs(by) === 1, via: by === 1 ? via : undefined });
  }

  /** @param {Way} way */
  #goal(way) {
    const [index, last] = [this.index, this.line.steps.length];
    const goals = { first: 0, previous: index - 1, next: index + 1, last };
    return Math.max(0, Math.min(goals[way], last));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const way = KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const inField = event.target instanceof Element && event.target.closest(USES_ARROWS);
    const taken = inField || event.defaultPrevented;
    if (!way || modified || taken || !this.#controls.next.offsetParent) return;
    event.preventDefault();
    this.walk(way);
  }
}
