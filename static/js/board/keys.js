import { cardName } from "../deck/names.js";
import { gettext } from "../i18n.js";
import { CELLS, COLUMNS } from "./position.js";

/** @import { Hand } from "./hand.js" */

/** How long 82 waits to become 82v3. */
const RUN_WAIT_MS = 900;

/** Keyboard and screen reader. Focus rests on a pile's button, and a cursor walks its cards. */
export class Keys {
  /** How many cards above the exposed one the cursor is. */
  #depth = 0;
  /**
   * A typed move to an empty column, the one kind that may go on to give a length.
   * @type {{held: string, pile: string, timer: number} | null}
   */
  #waiting = null;
  /** The last key was "v", so the next is a length and no pile. */
  #counting = false;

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

  /** Puts the cursor back on the exposed card, and forgets a half-typed move. */
  reset() {
    this.#depth = 0;
    this.#counting = false;
    this.#takeWaiting();
    this.#showCursor();
  }

  /**
   * Takes one character of a move in notation, so that typing a move plays it.
   * @param {string} name
   */
  type(name) {
    const counting = this.#counting;
    this.#counting = name === "v";
    if (name === "v") return clearTimeout(this.#waiting?.timer);
    if (counting) return this.#playRun(Number.parseInt(name, 16));
    this.finish();
    const { hand, scene } = this;
    const pile = name === "h" ? `h${hand.held?.[1] ?? "S"}` : name;
    if (!hand.offer || !scene.slots.has(pile)) return;
    this.#focus(pile);
    const { held } = hand;
    if (!held || scene.spot(held).pile === pile) return hand.choose(pile, this.#card(pile));
    if (COLUMNS.includes(pile) && !scene.cardsIn(pile).length && hand.movesTo(pile).length) {
      this.#waiting = { held, pile, timer: setTimeout(() => this.finish(), RUN_WAIT_MS) };
      scene.flag("aimed", [scene.face(pile)]);
    } else {
      // Picking up another card here would turn the next typed move inside out.
      hand.choose(pile, undefined);
    }
  }

  /** Plays the waiting move with the fewest cards that can make it, unless a length was begun. */
  finish() {
    const isCutShort = this.#counting;
    this.#counting = false;
    const waiting = this.#takeWaiting();
    if (!waiting || waiting.held !== this.hand.held) return;
    if (isCutShort) this.hand.hold(null);
    else this.hand.choose(waiting.pile, undefined);
  }

  /** @param {number} length */
  #playRun(length) {
    const { hand, scene } = this;
    const waiting = this.#takeWaiting();
    if (!waiting || waiting.held !== hand.held) return;
    const leader = scene.cardsIn(scene.spot(waiting.held).pile).at(-length);
    if (!length) return hand.hold(null);
    if (!leader) {
      hand.hold(null);
      return hand.offer?.onRefuse(waiting.held, null, gettext("That pile has too few cards."));
    }
    const move = hand.movesOf(leader).find((each) => each[1] === waiting.pile);
    if (move) hand.play(move);
    else hand.refuse(leader, waiting.pile);
  }

  #takeWaiting() {
    const waiting = this.#waiting;
    this.#waiting = null;
    clearTimeout(waiting?.timer);
    if (waiting) this.scene.flag("aimed", []);
    return waiting;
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
