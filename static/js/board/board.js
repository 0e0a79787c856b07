import { Hand } from "./hand.js";
import { Keys } from "./keys.js";
import { Pointer } from "./pointer.js";
import { movedCards, RANKS, SUITS, targetOf } from "./position.js";
import { Scene } from "./scene.js";
import { positionText } from "./text.js";

/** @import { Offer, Position } from "./types.js" */

/**
 * Draws Eight Off positions in whatever box its element has. It knows no rules and no network.
 * It needs board.css and cards.css. The element gets a "layout" event whenever the piles move.
 */
export class Board {
  #scene;
  #hand;
  #pointer;
  #keys;
  #shown = "";

  /**
   * @param {HTMLElement} element Give it a size in CSS, and `--arrangement` to force a layout.
   * @param {{playable?: boolean}} options Only a playable board can be offered moves.
   */
  constructor(element, { playable = false } = {}) {
    element.classList.add("board");
    element.classList.toggle("playable", playable);
    this.#scene = new Scene(element, playable);
    this.#hand = new Hand(this.#scene);
    this.#pointer = playable ? new Pointer(this.#hand) : null;
    this.#keys = playable ? new Keys(this.#hand) : null;
    let size = `${element.clientWidth} ${element.clientHeight}`;
    new ResizeObserver(() => {
      const before = size;
      size = `${element.clientWidth} ${element.clientHeight}`;
      if (size !== before && this.#shown) this.#scene.fit();
    }).observe(element);
  }

  /**
   * Shows a position, and returns the milliseconds until its cards come to rest.
   * @param {Position} position
   * @param {{animate?: boolean, via?: Position, deal?: boolean}} how `via` is the position between
   *   a move and its autoplay. `deal` deals the cards in.
   */
  show(position, how = {}) {
    const text = positionText(position);
    if (text === this.#shown && !how.deal) return 0;
    this.#shown = text;
    const time = this.#scene.draw(position, how);
    this.mark(null);
    this.letGo();
    this.#keys?.reset();
    const needed = SUITS.map((suit) => RANKS[position.foundations[suit]] + suit);
    this.#scene.flagCards("needed", needed);
    return time;
  }

  /**
   * Marks the cards and the target of a move in the position shown, until that changes.
   * @param {string | null} move
   * @param {"good" | "bad"} tone
   */
  mark(move, tone = "good") {
    const scene = this.#scene;
    const cards = move ? movedCards(scene.position, move) : [];
    this.#hand.suggested = move;
    scene.root.dataset.tone = tone;
    scene.flagCards("marked", cards);
    scene.flag("marked-target", move ? [scene.face(targetOf(move, cards[0]))] : []);
  }

  /**
   * Lets the player make these moves. With null, the board takes no input.
   * @param {Offer | null} offer
   */
  offer(offer) {
    this.#hand.offer = offer;
  }

  /**
   * Chooses a pile by its notation name, as a source or as the held card's target.
   * @param {string} name
   */
  type(name) {
    this.#keys?.type(name);
  }

  /** @param {number} pixels Long columns close up to leave this much clear at the board's foot. */
  reserve(pixels) {
    const scene = this.#scene;
    if (scene.layout.reserved === pixels) return;
    scene.layout.reserved = pixels;
    if (this.#shown) scene.draw(scene.position, { animate: true });
  }

  /** Puts back whatever the player holds. */
  letGo() {
    this.#pointer?.cancel();
  }

  /** @param {string} text Words for a screen reader. */
  announce(text) {
    this.#scene.announce(text);
  }
}
