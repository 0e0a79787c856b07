import { aim, findAt } from "./aim.js";
import { targetOf } from "./position.js";

/** @import { Hand } from "./hand.js" */
/** @import { Point } from "./types.js" */
/** @typedef {Point & {time: number, pile: string, card?: string, strayed?: boolean}} Press */

/** A second tap on the same spot this soon is a double click, not a move of the next card. */
const DOUBLE_TAP_MS = 280;
/** A finger that rests this long is looking at the card's kin, not playing it. */
const PEEK_MS = 650;
/** A press that strays no further than this is a tap. */
const SLIP_PX = 14;
/** The same, for a player who has asked for steady hands. */
export const STEADY_SLIP_PX = 30;

/** In whole pixels. @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.round(Math.hypot(a.x - b.x, a.y - b.y));

/** Mouse, touch and pen. */
export class Pointer {
  /** By pointer, since the taps of two quick thumbs overlap. @type {Map<number, Press>} */
  #presses = new Map();
  /** @type {{id: number, cards: string[], moves: string[], grip: Point} | null} */
  #drag = null;
  #lastPlay = { x: 0, y: 0, time: -Infinity };

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.scene = hand.scene;
    const { root } = this.scene;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("pointercancel", () => {
      this.#presses.clear();
      this.cancel();
    });
    root.addEventListener("pointerleave", () => hand.lightKin(null));
    root.addEventListener("contextmenu", (event) => this.#presses.size && event.preventDefault());
    root.addEventListener("touchmove", (event) => this.#keepFromFlinging(event), {
      passive: false,
    });
  }

  /** Lets go of whatever is held or carried. */
  cancel() {
    const drag = this.#drag;
    this.#drag = null;
    this.scene.flag("aimed", []);
    this.hand.hold(null);
    if (!drag) return;
    this.#presses.delete(drag.id);
    this.scene.release(drag.cards);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // A screen reader presses a pile's button, which no real pointer can reach.
    if (!this.hand.offer || event.button || event.target instanceof HTMLButtonElement) return;
    const point = this.#locate(event);
    const found = findAt(this.scene, point);
    if (!found) return this.#drag || this.cancel();
    this.#presses.set(event.pointerId, { ...point, ...found, time: event.timeStamp });
    this.scene.root.classList.remove("keyed");
    this.scene.root.setPointerCapture(event.pointerId);
    this.hand.lightKin(found.card);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const point = this.#locate(event);
    const press = this.#presses.get(event.pointerId);
    if (!press) return this.#hover(point);
    const steady = this.hand.offer?.steady;
    press.strayed ||= apart(point, press) > (steady ? STEADY_SLIP_PX : SLIP_PX);
    // A wobble lifts no card under a shaky finger, nor the target of a card already chosen.
    const pulled = steady || this.hand.held ? press.strayed : apart(point, press) > 4;
    if (!this.#drag && pulled) this.#lift(event.pointerId, press);
    if (this.#drag?.id !== event.pointerId) return;
    const { cards, grip } = this.#drag;
    const top = this.scene.spot(cards[0]).y;
    for (const card of cards) {
      const y = point.y - grip.y + this.scene.spot(card).y - top;
      this.scene.sprite(card).carry({ x: point.x - grip.x, y });
    }
    const { move } = aim(this.scene, this.#drag, point);
    this.scene.flag("aimed", move ? [this.scene.face(targetOf(move, cards[0]))] : []);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const { hand, scene } = this;
    const [press, drag] = [this.#presses.get(event.pointerId), this.#drag];
    this.#presses.delete(event.pointerId);
    if (!press || (drag && drag.id !== event.pointerId)) return;
    const card = this.#cardOf(press);
    this.#drag = null;
    scene.flag("aimed", []);
    if (drag) hand.hold(null);
    if (!press.strayed) this.#tap(press, event);
    else if (drag) {
      const { move, pile } = aim(scene, drag, this.#locate(event));
      if (move) hand.play(move);
      else if (pile) hand.refuse(drag.cards[0], pile);
    } else if (card) hand.refuse(card, null);
    if (drag) scene.release(drag.cards);
    hand.lightKin(null);
  }

  /**
   * Chrome takes a quick drag for a fling, even where nothing scrolls, and spends the next tap on
   * stopping it. Two fingers are left alone, to zoom.
   * @param {TouchEvent} event
   */
  #keepFromFlinging(event) {
    if (this.#presses.size && event.touches.length === 1) event.preventDefault();
  }

  /** @param {Point} point */
  #hover(point) {
    const card = this.hand.offer ? findAt(this.scene, point)?.card : undefined;
    this.hand.lightKin(card);
    this.scene.flagCards("movable", card && this.hand.leaderOf(card) ? [card] : []);
  }

  /**
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #tap(press, { timeStamp: time, pointerType }) {
    const { hand, scene } = this;
    const { position } = scene;
    const card = this.#cardOf(press);
    const last = this.#lastPlay;
    const doubled = time - last.time < DOUBLE_TAP_MS && apart(press, last) < 10;
    const peeked = pointerType === "touch" && !hand.offer?.steady && time - press.time > PEEK_MS;
    const choosing = hand.held || hand.offer?.tap === "choose";
    last.time = doubled ? time : -Infinity;
    if (choosing && !(doubled && hand.held)) hand.choose(press.pile, card);
    else if (card && !peeked && !doubled) hand.playBest(card);
    if (scene.position !== position) this.#lastPlay = { ...press, time };
  }

  /**
   * @param {number} id
   * @param {Press} press
   */
  #lift(id, press) {
    const { hand, scene } = this;
    const pressed = this.#cardOf(press);
    // An exposed card lifts even with nowhere to go, so that dropping it can say why.
    const card = pressed && (hand.leaderOf(pressed) ?? (!scene.spot(pressed).strip && pressed));
    if (!card) return;
    const { x, y, pile, index } = scene.spot(card);
    const [cards, moves] = [scene.runFrom(card), hand.movesOf(card)];
    if (index) scene.sprite(scene.cardsIn(pile)[index - 1]).cover(null);
    this.#drag = { id, cards, moves, grip: { x: press.x - x, y: press.y - y } };
    hand.hold(card, moves);
  }

  /**
   * The pressed card, unless it has left its pile since.
   * @param {Press} press
   */
  #cardOf({ card, pile }) {
    return card && this.scene.spot(card).pile === pile ? card : undefined;
  }

  /** @param {PointerEvent} event */
  #locate(event) {
    const { left, top } = this.scene.root.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }
}
