import { cardName } from "../deck/names.js";
import { CELLS, COLUMNS } from "./position.js";

/** @import { Hand } from "./hand.js" */

/** Keyboard and screen reader. Focus rests on a pile's button, and a cursor walks its cards. */
export class Keys {
  /** How many cards above the exposed one the cursor is. */
  #depth = 0;

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.scene = hand.scene;
    const { root } = this.scene;
    root.addEventListener("keydown", (event) => this.#key(event));
    root.addEventListener("focusin", () => this.reset());
    root.addEventListener("focusout", () => this.scene.flag("cursor", []));
    root.addEventListener("click", ({ target }) => {
      const pile = this.#pileOf(target);
      if (pile && hand.offer) hand.choose(pile, this.#card(pile));
    });
  }

  /** Puts the cursor back on the exposed card. */
  reset() {
    this.#depth = 0;
    this.#showCursor();
  }

  /**
   * Chooses a pile by its notation name, so that typing a move plays it.
   * @param {string} name
   */
  type(name) {
    const { hand, scene } = this;
    const pile = name === "h" ? `h${hand.held?.[1] ?? "S"}` : name;
    if (!hand.offer || !scene.slots.has(pile)) return;
    this.#focus(pile);
    const refused = hand.held && scene.spot(hand.held).pile !== pile && !hand.moveTo(pile);
    // Picking up another card here would turn the next typed move inside out.
    hand.choose(pile, refused ? undefined : this.#card(pile));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const pile = this.#pileOf(event.target);
    if (!pile || event.ctrlKey || event.metaKey || event.altKey) return;
    const card = this.#card(pile);
    const { key } = event;
    if (key === "ArrowLeft" || key === "ArrowRight") this.#sideways(pile, key === "ArrowLeft");
    else if (key === "ArrowUp" || key === "ArrowDown") this.#walk(pile, key === "ArrowUp" ? 1 : -1);
    else if (key === "Enter" && !this.hand.held && card) {
      if (this.hand.offer && !event.repeat) this.hand.playBest(card);
    } else return;
    event.preventDefault();
  }

  /**
   * @param {string} pile
   * @param {boolean} back
   */
  #sideways(pile, back) {
    const piles = [...this.scene.slots.keys()];
    this.#focus(piles.at((piles.indexOf(pile) + (back ? -1 : 1)) % piles.length) ?? pile);
  }

  /**
   * Moves the cursor along a column, and off its top to the cells.
   * @param {string} pile
   * @param {number} up
   */
  #walk(pile, up) {
    const { scene } = this;
    const column = COLUMNS.indexOf(pile);
    if (column < 0) return up > 0 || this.#focus(COLUMNS.at(CELLS.indexOf(pile)) ?? pile);
    const depth = Math.max(0, this.#depth + up);
    if (up > 0 && depth >= scene.cardsIn(pile).length) {
      return this.#focus(CELLS[Math.min(column, scene.position.cells.length - 1)]);
    }
    this.#depth = depth;
    this.#showCursor();
    const card = this.#card(pile);
    if (card) scene.announce(cardName(card));
  }

  /** @param {string} pile */
  #focus(pile) {
    this.scene.root.classList.add("keyed");
    this.scene.slots.get(pile)?.focus();
  }

  #showCursor() {
    const { scene } = this;
    const pile = this.#pileOf(document.activeElement);
    const card = pile && this.#card(pile);
    scene.flag("cursor", pile ? [card ? scene.sprite(card).element : scene.face(pile)] : []);
    if (pile && document.activeElement?.matches(":focus-visible")) {
      scene.root.classList.add("keyed");
      this.hand.lightKin(card);
    }
  }

  /** @param {string} pile */
  #card(pile) {
    return pile[0] === "h" ? undefined : this.scene.cardsIn(pile).at(-1 - this.#depth);
  }

  /** @param {EventTarget | null} element */
  #pileOf(element) {
    return [...this.scene.slots].find(([, slot]) => slot === element)?.[0];
  }
}
