import { find, findAll } from "../../dom.js";
import { rulesWords } from "../verdicts.js";

/** @import { Reading } from "./types.js" */
/** @typedef {{cells?: number, anyCard?: boolean}} RuleChange */

/** The rules that the cards on show were read under, and a button for each other choice. */
export class RulesBar {
  #element = find("#rules");
  #words = find("#rules-words");
  #counts = findAll("[data-cells]", HTMLButtonElement);
  #anyCard = find("#any-card");

  /** @param {(change: RuleChange) => void} onChange */
  constructor(onChange) {
    for (const button of this.#counts)
      button.addEventListener("click", () => onChange({ cells: Number(button.dataset.cells) }));
    this.#anyCard.addEventListener("click", () =>
      onChange({ anyCard: this.#anyCard.getAttribute("aria-pressed") !== "true" }),
    );
  }

  /** @param {Reading | null} read */
  show(read) {
    this.#element.hidden = !read;
    this.#words.textContent = read ? rulesWords(read) : "";
    if (!read) return;
    const held = read.start.cells.filter(Boolean).length;
    for (const button of this.#counts) {
      const count = Number(button.dataset.cells);
      button.setAttribute("aria-pressed", String(count === read.cells));
      button.disabled = count < held;
    }
    this.#anyCard.setAttribute("aria-pressed", String(read.any_card));
  }
}
