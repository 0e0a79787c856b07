import { COLUMNS, DECK, rankOf, SUITS } from "../../board/position.js";

/** @import { Position } from "../../board/types.js" */

/** The piles, in the order in which they are filled. All the cells are one. */
export const PILES = [...COLUMNS, "cells"];
const DEALT = { column: 6, cells: 4 };

/** A position that is being copied from a real table, a card at a time. */
export class Draft {
  /** Null is a gap, left by a card that was then placed elsewhere. @type {Record<string, (string | null)[]>} */
  piles = Object.fromEntries(PILES.map((pile) => [pile, []]));
  /** Where the next card goes. */
  pile = PILES[0];
  /** A new deal has piles of known sizes, and no card at home. */
  fresh = true;
  cells = 8;

  /** @param {Position} position */
  static of({ columns, cells }) {
    const draft = new Draft();
    for (const [i, pile] of COLUMNS.entries()) draft.piles[pile] = [...columns[i]];
    draft.piles.cells = cells.filter(Boolean);
    draft.fresh = PILES.every((pile) => draft.piles[pile].length === dealtTo(pile));
    draft.cells = cells.length;
    return draft;
  }

  /** @param {string} card */
  pileOf(card) {
    return PILES.find((pile) => this.piles[pile].includes(card));
  }

  get isEmpty() {
    return PILES.every((pile) => !this.piles[pile].length);
  }

  get isFull() {
    const cards = this.piles[this.pile];
    const most = this.fresh ? dealtTo(this.pile) : this.pile === "cells" ? this.cells : Infinity;
    return cards.length >= most && !cards.includes(null);
  }

  /** In a game under way, the cards of a suit below its lowest on the table are at home. */
  get foundations() {
    const homed = (/** @type {string} */ suit) => {
      const lowest = DECK.find((card) => card[1] === suit && this.pileOf(card));
      return lowest ? rankOf(lowest) - 1 : 13;
    };
    const none = this.fresh || this.isEmpty;
    return Object.fromEntries(SUITS.map((suit) => [suit, none ? 0 : homed(suit)]));
  }

  get missing() {
    const { foundations } = this;
    return DECK.filter((card) => !this.pileOf(card) && rankOf(card) > foundations[card[1]]);
  }

  /** The first pile with a gap in it, if any. */
  get gapped() {
    return PILES.find((pile) => this.piles[pile].includes(null));
  }

  get overfillsCells() {
    return this.piles.cells.length > this.cells;
  }

  /** Null until nothing is missing or wrong. @returns {Position | null} */
  get position() {
    if (this.missing.length || this.gapped || this.overfillsCells) return null;
    return {
      columns: COLUMNS.map((pile) => this.piles[pile].map(String)),
      cells: Array.from({ length: this.cells }, (_, i) => this.piles.cells[i] ?? null),
      foundations: this.foundations,
    };
  }

  /**
   * Puts a card in the pile's first gap, or at its end. One that was elsewhere leaves a gap there,
   * since another card was probably taken for it. Returns false if the pile has no room.
   * @param {string} card
   */
  place(card) {
    if (this.isFull) return false;
    const from = this.piles[this.pileOf(card) ?? ""];
    const cards = this.piles[this.pile];
    const gap = cards.indexOf(null);
    if (from) from[from.indexOf(card)] = null;
    cards[gap < 0 ? cards.length : gap] = card;
    if (from && !this.fresh && from.at(-1) === null) from.pop();
    if (this.fresh && this.isFull) this.#moveOn();
    return true;
  }

  /** Closes the pile's gap, or takes back its last card. From an empty pile it steps back first. */
  takeBack() {
    const before = PILES.slice(0, PILES.indexOf(this.pile) + 1);
    this.pile = before.findLast((pile) => this.piles[pile].length) ?? this.pile;
    const cards = this.piles[this.pile];
    return cards.splice(cards.lastIndexOf(null), 1)[0];
  }

  nextPile() {
    this.pile = PILES[(PILES.indexOf(this.pile) + 1) % PILES.length];
  }

  /** To the next pile that needs a card, if there is one. */
  #moveOn() {
    for (let tried = 0; tried < PILES.length && this.isFull; tried++) this.nextPile();
  }
}

/** @param {string} pile */
const dealtTo = (pile) => (pile === "cells" ? DEALT.cells : DEALT.column);
