import { distance } from "./layout.js";
import { CELLS, targetOf } from "./position.js";

/** @import { Hand } from "./hand.js" */
/** @import { Point } from "./types.js" */

/** A second tap on the same spot this soon is a double click, not a move of the next card. */
const DOUBLE_TAP_MS = 280;
/** A finger that rests this long is looking at the card's kin, not playing it. */
const PEEK_MS = 650;
/** A press that never strays this far is a tap, however unsteady the hand. */
const SLIP_PX = 14;

/** @type {(a: Point, b: Point) => number} */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Mouse, touch and pen. Cards are found by where they belong rather than where they are drawn,
 * so no animation can get in the way.
 */
export class Pointer {
  /** @type {Point & {id: number, time: number, pile: string, card?: string} | null} */
  #press = null;
  /** @type {{cards: string[], grip: Point} | null} */
  #drag = null;
  #strayed = false;
  #lastPlay = { x: 0, y: 0, time: -Infinity };

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.scene = hand.scene;
    const { root } = this.scene;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("pointercancel", () => this.cancel());
    root.addEventListener("pointerleave", () => hand.lightKin(null));
    root.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
  }

  /** Lets go of whatever is pressed or carried. */
  cancel() {
    const cards = this.#drag?.cards;
    this.#press = this.#drag = null;
    this.scene.flag("aimed", []);
    this.hand.hold(null);
    if (cards) this.scene.release(cards);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // A screen reader presses a pile's button, which no real pointer can reach.
    if (!this.hand.offer || event.button || event.target instanceof HTMLButtonElement) return;
    if (this.#drag) this.cancel();
    const point = this.#locate(event);
    const found = this.#find(point);
    if (!found) return this.cancel();
    this.#press = { ...point, ...found, id: event.pointerId, time: event.timeStamp };
    this.#strayed = false;
    this.scene.root.classList.remove("keyed");
    this.scene.root.setPointerCapture(event.pointerId);
    this.hand.lightKin(found.card);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const point = this.#locate(event);
    const press = this.#press;
    if (!press) return this.#hover(point);
    if (event.pointerId !== press.id) return;
    this.#strayed ||= apart(point, press) > SLIP_PX;
    // With a card already chosen, a wobble on its target must not pick that up instead.
    const pulled = this.hand.held ? this.#strayed : apart(point, press) > 4;
    if (!this.#drag && pulled && press.card) this.#lift(press.card, press);
    if (!this.#drag) return;
    const { cards, grip } = this.#drag;
    const top = this.scene.spot(cards[0]).y;
    for (const card of cards) {
      const y = point.y - grip.y + this.scene.spot(card).y - top;
      this.scene.sprite(card).carry({ x: point.x - grip.x, y });
    }
    const { move } = this.#aim(cards[0], point, grip);
    this.scene.flag("aimed", move ? [this.scene.face(targetOf(move, cards[0]))] : []);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, drag, point] = [this.#press, this.#drag, this.#locate(event)];
    if (event.pointerId !== press?.id) return;
    this.#press = this.#drag = null;
    this.scene.flag("aimed", []);
    const peeked = event.pointerType === "touch" && event.timeStamp - press.time > PEEK_MS;
    if (drag) this.hand.hold(null);
    if (!this.#strayed) this.#tap(press, event.timeStamp, peeked);
    else if (drag) this.#drop(drag.cards[0], point, drag.grip);
    else if (press.card && press.pile[0] !== "h") this.hand.refuse(press.card, null);
    if (drag) this.scene.release(drag.cards);
    this.hand.lightKin(null);
  }

  /** @param {Point} point */
  #hover(point) {
    const card = this.hand.offer ? this.#find(point)?.card : undefined;
    this.hand.lightKin(card);
    this.scene.flagCards("movable", card && this.hand.leaderOf(card) ? [card] : []);
  }

  /**
   * @param {Point & {pile: string, card?: string}} press
   * @param {number} time
   * @param {boolean} peeked
   */
  #tap({ x, y, pile, card }, time, peeked) {
    const { hand, scene } = this;
    const { position } = scene;
    const last = this.#lastPlay;
    const doubled = time - last.time < DOUBLE_TAP_MS && apart({ x, y }, last) < 10;
    const playable = pile[0] === "h" ? undefined : card;
    const choosing = hand.held || hand.offer?.tap === "choose";
    if (doubled) last.time = time;
    if (choosing && !(doubled && hand.held)) hand.choose(pile, playable);
    else if (playable && !peeked && !doubled) hand.playBest(playable);
    if (scene.position !== position) this.#lastPlay = { x, y, time };
  }

  /**
   * @param {string} pressed
   * @param {Point} point
   */
  #lift(pressed, point) {
    const exposed = this.scene.runFrom(pressed).length === 1;
    const card = this.hand.leaderOf(pressed) ?? (exposed ? pressed : null);
    if (!card || this.scene.spot(card).pile[0] === "h") return;
    const { x, y, pile, index } = this.scene.spot(card);
    if (index) this.scene.sprite(this.scene.cardsIn(pile)[index - 1]).cover(null);
    this.#drag = { cards: this.scene.runFrom(card), grip: { x: point.x - x, y: point.y - y } };
    this.hand.hold(card, this.hand.movesOf(card));
  }

  /**
   * @param {string} card
   * @param {Point} point
   * @param {Point} grip
   */
  #drop(card, point, grip) {
    const { move, pile } = this.#aim(card, point, grip);
    if (move) this.hand.play(move);
    else if (pile) this.hand.refuse(card, pile);
  }

  /**
   * The move that letting go here would make, or else the pile that would refuse the card.
   * Touching a legal target at all is enough, and any cell or foundation stands for the right one.
   * @param {string} card
   * @param {Point} point
   * @param {Point} grip
   * @returns {{move?: string, pile?: string}}
   */
  #aim(card, point, grip) {
    const { width, height, piles } = this.scene.layout;
    const centre = { x: point.x - grip.x + width / 2, y: point.y - grip.y + height / 2 };
    const gap = (/** @type {string} */ pile) =>
      (distance(centre, this.scene.box(pile)) + distance(point, this.scene.box(pile))) / 2;
    const nearest = [...piles.keys()].sort((a, b) => gap(a) - gap(b));
    const touched = nearest.filter((pile) => gap(pile) < width * 0.52);
    const source = this.scene.spot(card).pile;
    if (!touched.length || touched[0] === source) return {};
    const moves = this.hand.movesOf(card);
    const moveTo = (/** @type {string} */ pile) => moves.find((move) => move[1] === pile[0]);
    const spares = CELLS.includes(touched[0]) ? nearest.filter((p) => CELLS.includes(p)) : [];
    return { move: [...touched, ...spares].map(moveTo).find(Boolean), pile: touched[0] };
  }

  /**
   * The pile at or close to a point, and the card that shows there.
   * @param {Point} point
   */
  #find(point) {
    const { scene } = this;
    const gap = (/** @type {string} */ pile) => distance(point, scene.box(pile));
    const [pile] = [...scene.piles.keys()].sort((a, b) => gap(a) - gap(b));
    if (!pile || gap(pile) > 8) return null;
    const cards = scene.cardsIn(pile);
    const card = cards.findLast((c) => scene.spot(c).y <= point.y) ?? cards[0];
    const below = card && point.y > scene.spot(card).y + scene.layout.height + 12;
    return { pile, card: below ? undefined : pile[0] === "h" ? cards.at(-1) : card };
  }

  /** @param {PointerEvent} event */
  #locate(event) {
    const { left, top } = this.scene.root.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }
}
