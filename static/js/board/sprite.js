import { addArt, bareFace } from "../deck/faces.js";
import { cardName } from "../deck/names.js";
import { create } from "../dom.js";

/** @import { Leg, Point, Spot } from "./types.js" */

const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const CARRIED = 400;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** One card's element, for the life of the board. Points are measured from the board's corner. */
export class Sprite {
  /** The corner of the pile that holds the element. @type {Point} */
  #origin = { x: 0, y: 0 };
  /** @type {Point} */
  #at = { x: 0, y: 0 };
  #index = 0;
  /** @type {Animation | null} */
  #flight = null;
  #unveiling = 0;

  /**
   * @param {string} card
   * @param {HTMLElement} [drawn] Its element, if the page has one already.
   */
  constructor(card, drawn) {
    this.card = card;
    this.element =
      drawn ?? create("div", { class: "card", "data-card": card, role: "img" }, bareFace(card));
    this.element.setAttribute("aria-label", cardName(card));
  }

  /** Where the card is to be seen, which in flight is not where it belongs. */
  get seenAt() {
    if (!this.#flight) return this.#at;
    const { e, f } = new DOMMatrix(getComputedStyle(this.element).transform);
    return { x: this.#origin.x + e, y: this.#origin.y + f };
  }

  /**
   * Lays the card on a pile at once.
   * @param {Spot} spot
   * @param {Point} origin
   */
  rest(spot, origin) {
    this.#origin = origin;
    this.#index = spot.index;
    this.#put(spot, spot.index + 1);
    this.element.classList.remove("carried");
  }

  /** @param {number | null} length How much of a covered card shows, or null if it is exposed. */
  cover(length) {
    if (length === null) this.#drawArt();
    this.element.classList.toggle("covered", length !== null);
    this.element.style.setProperty("--visible", length === null ? null : `${length}px`);
  }

  /** @param {Point} point */
  carry(point) {
    this.#drawArt();
    this.#put(point, CARRIED + this.#index);
    this.element.classList.add("carried");
  }

  /**
   * Shows the card travelling to where it already rests, and returns how long that takes.
   * @param {Point} from
   * @param {Leg[]} legs
   * @param {number} layer Its height over the other cards on the way.
   */
  fly(from, legs, layer) {
    const duration = Math.max(...legs.map((leg) => leg.start + leg.duration));
    const frames = legs.flatMap(({ to, start, duration: length }, i) => [
      { transform: this.#shift(legs[i - 1]?.to ?? from), offset: start / duration, easing: EASING },
      { transform: this.#shift(to), offset: (start + length) / duration },
    ]);
    this.element.style.zIndex = String(layer);
    const slides = from.x === this.#at.x && layer === this.#index + 1;
    if (!slides) this.#drawArt();
    this.element.classList.toggle("flying", !slides);
    this.#flight = this.element.animate([{ transform: this.#shift(from), offset: 0 }, ...frames], {
      duration,
    });
    this.#flight.onfinish = () => this.#put(this.#at, this.#index + 1);
    return duration;
  }

  /** @param {number} ms How long the card will be out of sight, and so need not be drawn. */
  veil(ms) {
    this.element.classList.add("veiled");
    this.#unveiling = setTimeout(() => this.element.classList.remove("veiled"), ms);
  }

  shake() {
    if (prefersStillness()) return;
    this.element.animate({ translate: ["0", "-7%", "6%", "-3%", "0"] }, 260);
  }

  /** Art is most of the work of drawing a table, so a card gets it only when it is to be seen. */
  #drawArt() {
    addArt(this.element.children[0], this.card);
  }

  /**
   * @param {Point} point
   * @param {number} layer
   */
  #put(point, layer) {
    if (this.#flight) this.#flight.onfinish = null;
    this.#flight?.cancel();
    this.#flight = null;
    this.#at = point;
    clearTimeout(this.#unveiling);
    this.element.classList.remove("flying", "veiled");
    this.element.style.transform = this.#shift(point);
    this.element.style.zIndex = String(layer);
  }

  /** @param {Point} point */
  #shift({ x, y }) {
    return `translate(${x - this.#origin.x}px, ${y - this.#origin.y}px)`;
  }
}
