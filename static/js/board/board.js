import { findClearing } from "./clearing.js";
import { Hand } from "./hand.js";
import { Keys } from "./keys.js";
import { Pointer } from "./pointer.js";
import { movedCards, RANKS, SUITS, targetOf } from "./position.js";
import { Scene } from "./scene.js";
import { positionText } from "./text.js";

/** @import { Measure } from "./clearing.js" */
/** @import { Offer, Position } from "./types.js" */

/**
 * Draws Eight Off positions in whatever box its element has. It knows no rules and no network.
 * It needs board.css and cards.css. The element gets a "layout" event whenever the piles move,
 * "room" when columns close up for a message, "show" for each new position, and "mark" for each mark.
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
      if (size !== before) this.fit();
    }).observe(element);
  }

  /** For what is drawn over the cards. */
  get scene() {
    return this.#scene;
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
    this.#scene.root.dispatchEvent(new Event("show"));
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
    scene.root.dispatchEvent(new Event("mark"));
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
   * @param {string} name Or the "v" or the length of a run, as in 82v3.
   */
  type(name) {
    this.#keys?.type(name);
  }

  /** @param {string} card Does what a tap on it would. */
  tap(card) {
    const hand = this.#hand;
    if (hand.offer?.tap === "choose") hand.choose(this.#scene.spot(card).pile, card);
    else if (hand.offer) hand.playBest(card);
  }

  /** Plays a typed move that is waiting to hear whether it takes a run. */
  finishTyping() {
    this.#keys?.finish();
  }

  /** Lays the piles out afresh, as after a change to `--arrangement`, `--mirrored` or `--print`. */
  fit() {
    if (this.#shown) this.#scene.fit();
  }

  /**
   * Finds a place for a message under the columns, which close up if they must.
   * @param {Measure | null} measure With null, they open out again.
   * @param {boolean} brief
   */
  makeRoom(measure, brief = false) {
    if (!this.#shown) return null;
    const scene = this.#scene;
    const place = measure && findClearing(scene.layout, scene.position, measure, brief);
    const reserved = place?.reserved ?? {};
    if (JSON.stringify(reserved) !== JSON.stringify(scene.layout.reserved)) {
      scene.layout.reserved = reserved;
      scene.draw(scene.position, { animate: true });
      scene.root.dispatchEvent(new Event("room"));
    }
    return place;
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
