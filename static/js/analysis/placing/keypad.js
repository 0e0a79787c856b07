import { DECK, RANKS, SUITS } from "../../board/position.js";
import { cardLabel, cardName } from "../../deck/names.js";
import { create } from "../../dom.js";

/** A key for each card. It is one tab stop, and the arrows move through it. */
export class Keypad {
  #keys = DECK.map((card) => {
    const label = cardLabel(card);
    const names = { type: "button", class: `suit-${card[1]}`, "aria-label": cardName(card) };
    const lines = [label.slice(0, -1), label.slice(-1)].map((text) => create("span", {}, text));
    return create("button", { ...names, tabindex: card === DECK[0] ? "0" : "-1" }, ...lines);
  });
  #rank = "";
  #choose;

  /**
   * @param {HTMLElement} element
   * @param {(card: string) => void} choose
   */
  constructor(element, choose) {
    this.#choose = choose;
    element.append(...this.#keys);
    for (const [i, key] of this.#keys.entries()) {
      key.addEventListener("click", () => choose(DECK[i]));
      key.addEventListener("keydown", (event) => this.#walk(event, i));
    }
  }

  /** @param {(card: string) => boolean} isPlaced */
  show(isPlaced) {
    for (const [i, key] of this.#keys.entries())
      key.setAttribute("aria-pressed", String(isPlaced(DECK[i])));
  }

  /**
   * Takes one character of a card such as "7s", "td" or "10d". False if it is none.
   * @param {string} key
   */
  type(key) {
    const name = { 0: "T", 1: "A" }[key] ?? key.toUpperCase();
    if (name.length === 1 && RANKS.includes(name)) this.#rank = name;
    else if (SUITS.includes(name) && this.#rank) {
      this.#choose(this.#rank + name);
      this.#rank = "";
    } else return false;
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} from
   */
  #walk(event, from) {
    const row = RANKS.length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    const to = by && this.#keys[from + by];
    if (!to) return;
    event.preventDefault();
    for (const key of this.#keys) key.tabIndex = key === to ? 0 : -1;
    to.focus();
  }
}
