import { create } from "../dom.js";
import { stepWords } from "../game/phrases.js";
import { gettext } from "../i18n.js";

/** @import { Replay } from "../game/replay.js" */
/** @import { Line, Step } from "../game/line.js" */

/** A replay's steps, a row each. It is one tab stop, and the up and down arrows move through it. */
export class MoveList {
  /** What else a row shows. With no step, the row is the end. @type {(step?: Step) => Node[]} */
  annotate = () => [];
  /** @type {HTMLButtonElement[]} */
  #rows = [];
  /** @type {HTMLButtonElement | undefined} */
  #current;
  /** @type {Line | undefined} */
  #drawn;

  /**
   * @param {HTMLElement} list
   * @param {Replay} replay
   */
  constructor(list, replay) {
    this.list = list;
    this.replay = replay;
    replay.addEventListener("show", () =>
      this.#drawn === replay.line ? this.#follow() : this.draw(),
    );
    list.addEventListener("keydown", (event) => {
      const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      replay.go(replay.index + by);
    });
  }

  draw() {
    const focused = this.list.contains(document.activeElement);
    this.#drawn = this.replay.line;
    this.#rows = [...this.#drawn.steps, undefined].map((step, index) => this.#row(step, index));
    this.list.replaceChildren(...this.#rows.map((row) => create("li", {}, row)));
    this.#follow(focused);
  }

  /**
   * @param {Step | undefined} step
   * @param {number} index
   */
  #row(step, index) {
    const row = create(
      "button",
      { type: "button", tabindex: "-1" },
      create("span", { class: "move-number" }, `${step?.number || ""} `),
      create("span", { class: "move-words" }, `${step ? stepWords(step) : gettext("End")} `),
      ...this.annotate(step),
    );
    row.addEventListener("click", (event) => {
      this.replay.go(index);
      // On a phone the board may have scrolled away. A keyboard's user needs to see the focus.
      if (event.detail) this.replay.reveal();
    });
    return row;
  }

  #follow(focused = this.list.contains(document.activeElement)) {
    const row = this.#rows[this.replay.index];
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    row.setAttribute("aria-current", "step");
    row.tabIndex = 0;
    this.#current = row;
    if (focused) row.focus({ preventScroll: true });
    // Not scrollIntoView, which would also scroll the page away from the board.
    const { list } = this;
    const lowest = row.offsetTop + 2 * row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop - row.offsetHeight);
  }
}
