import { create, findAll } from "../dom.js";
import { planDeal, planMoves } from "./choreography.js";
import { layOut, spotsOf } from "./layout.js";
import { buildPile, buildSlot } from "./piles.js";
import { DECK, pilesOf } from "./position.js";
import { prefersStillness, Sprite } from "./sprite.js";
import { describePile, pileName } from "./words.js";

/** @import { Box, Layout, Leg, Point, Position, Spot } from "./types.js" */

const FRAME_MS = 17;

/** @type {(element: HTMLElement | null, box: Box) => void} */
function place(element, { x, y, width, height }) {
  const lengths = Object.entries({ left: x, top: y, width, height });
  for (const [name, length] of lengths) element?.style.setProperty(name, `${length}px`);
}

/**
 * The elements of the piles and cards, and where they are. It takes over any that another scene has
 * left in its root, and names them afresh, since that one may have had no translations.
 */
export class Scene {
  /** @type {Position} */
  position = { columns: [], cells: [], foundations: {} };
  /** @type {Map<string, string[]>} */
  piles = new Map();
  /** @type {Map<string, Spot>} */
  spots = new Map();
  /** Each pile's outline. It is a button on a board that takes input. @type {Map<string, HTMLElement>} */
  slots = new Map();
  layout = layOut(0, 0, 8);
  #sprites;
  #tray;
  #live;

  /**
   * @param {HTMLElement} root
   * @param {boolean} playable
   */
  constructor(root, playable) {
    this.root = root;
    this.playable = playable;
    const drawn = (/** @type {string} */ selector) => findAll(selector, HTMLElement, root);
    const cards = new Map(drawn("[data-card]").map((element) => [element.dataset.card, element]));
    this.#sprites = new Map(DECK.map((card) => [card, new Sprite(card, cards.get(card))]));
    this.#tray = drawn(".tray")[0] ?? create("div", { class: "tray" });
    this.#live =
      drawn("[aria-live]")[0] ?? create("div", { class: "visually-hidden", "aria-live": "polite" });
  }

  /** @param {string} card */
  sprite = (card) => /** @type {Sprite} */ (this.#sprites.get(card));
  /** @param {string} card */
  spot = (card) => /** @type {Spot} */ (this.spots.get(card));
  /** @param {string} pile */
  box = (pile) => /** @type {Box} */ (this.layout.piles.get(pile));
  /** @param {string} pile */
  cardsIn = (pile) => this.piles.get(pile) ?? [];

  /**
   * A card and those that cover it.
   * @param {string} card
   */
  runFrom(card) {
    const { pile, index } = this.spot(card);
    return this.cardsIn(pile).slice(index);
  }

  /**
   * The element that stands for a pile as a target: its exposed card, or its outline.
   * @param {string} pile
   */
  face(pile) {
    const top = this.cardsIn(pile).at(-1);
    return top ? this.sprite(top).element : this.slots.get(pile);
  }

  /**
   * Gives a class to these elements and to no others.
   * @param {string} name
   * @param {(Element | undefined)[]} elements
   */
  flag(name, elements) {
    for (const element of this.root.querySelectorAll(`.${name}`)) {
      if (!elements.includes(element)) element.classList.remove(name);
    }
    for (const element of elements) element?.classList.add(name);
  }

  /**
   * @param {string} name
   * @param {(string | null)[]} cards
   */
  flagCards(name, cards) {
    this.flag(
      name,
      cards.map((card) => this.#sprites.get(card ?? "")?.element),
    );
  }

  /** @param {string} text */
  announce(text) {
    // A new node each time, so that the same words are read again.
    this.#live.append(create("p", {}, text));
    if (this.#live.childElementCount > 3) this.#live.firstElementChild?.remove();
  }

  /** Fits the piles to the root's present size, and lays every card down at once. */
  fit() {
    const { root } = this;
    const style = getComputedStyle(root);
    const fitted = layOut(root.clientWidth, root.clientHeight, this.position.cells.length, {
      forced: style.getPropertyValue("--arrangement").trim(),
      mirrored: style.getPropertyValue("--mirrored").trim() === "1",
      largePrint: style.getPropertyValue("--print").trim() === "large",
      playable: this.playable,
      lent: Number.parseFloat(style.getPropertyValue("--lent")) || 0,
    });
    this.layout = { ...fitted, reserved: this.layout.reserved };
    root.dataset.arrangement = this.layout.arrangement;
    root.classList.toggle("small-cards", this.layout.width < 64);
    root.style.setProperty("--card-w", `${this.layout.width}px`);
    root.style.setProperty("--card-h", `${this.layout.height}px`);
    place(this.#tray, this.layout.tray);
    for (const [pile, slot] of this.slots) place(slot.parentElement, this.box(pile));
    this.spots = spotsOf(this.layout, this.position);
    for (const [card, spot] of this.spots) {
      this.#rest(card);
      this.sprite(card).cover(spot.strip);
    }
    root.dispatchEvent(new CustomEvent("layout", { detail: this.layout }));
  }

  /**
   * Shows a position, and returns how long its cards will be moving.
   * @param {Position} position
   * @param {{animate?: boolean, via?: Position, deal?: boolean}} how
   */
  draw(position, { animate, via, deal }) {
    const rebuilt = position.cells.length !== this.position.cells.length;
    const before = this.spots;
    this.position = position;
    this.piles = pilesOf(position);
    const refocus = rebuilt ? this.#buildPiles() : undefined;
    if (rebuilt || deal) this.fit();
    else this.spots = spotsOf(this.layout, position);
    this.#label();
    refocus?.focus({ preventScroll: true });
    if (deal) return this.#deal();
    const after = this.spots;
    const journeys = planMoves(before, after, via ? spotsOf(this.layout, via) : before);
    const moved = DECK.filter(
      (card) => journeys.has(card) || before.get(card)?.pile !== this.spot(card).pile,
    );
    // Every read comes before any write, so that styles are computed once.
    const starts = new Map(moved.map((card) => [card, this.sprite(card).seenAt]));
    for (const card of after.keys()) {
      if (starts.has(card)) this.#rest(card);
      this.sprite(card).cover(this.spot(card).strip);
    }
    if (!animate || rebuilt || prefersStillness()) return 0;
    return this.#launch(journeys, starts, (card, [{ start }, onward]) => {
      const { pile, index } = this.spot(card);
      if (onward) return 340;
      // Of the cards that wait their turn, the first to leave lies on top.
      if (start || pile[0] === "h") return 300 - Math.round(start / 15);
      return pile === before.get(card)?.pile ? index + 1 : 310 + index;
    });
  }

  /**
   * Lets carried cards glide back to where they belong.
   * @param {string[]} cards
   */
  release(cards) {
    for (const card of cards) {
      const sprite = this.sprite(card);
      if (!sprite.element.classList.contains("carried")) continue;
      const [from, to] = [sprite.seenAt, this.spot(card)];
      const beneath = this.cardsIn(to.pile)[to.index - 1];
      if (beneath) this.sprite(beneath).cover(this.spot(beneath).strip);
      this.#rest(card);
      if (!prefersStillness()) sprite.fly(from, [{ to, start: 0, duration: 220 }], 310 + to.index);
    }
  }

  #deal() {
    if (prefersStillness()) return 0;
    // Measuring the root here would lay out every face.
    const { x, y, width, height } = this.box("4");
    const hand = { x: (x + this.box("5").x) / 2, y: y + height + width / 4 };
    const starts = new Map(DECK.map((card) => [card, hand]));
    const journeys = planDeal(this.spots);
    // Drawing 52 faces takes several frames, so each is drawn just before it leaves the hand.
    for (const [card, [{ start }]] of journeys) this.sprite(card).veil(start - FRAME_MS);
    return this.#launch(journeys, starts, (card) => this.spot(card).index + 1);
  }

  /**
   * @param {Map<string, Leg[]>} journeys
   * @param {Map<string, Point>} starts
   * @param {(card: string, legs: Leg[]) => number} layer
   */
  #launch(journeys, starts, layer) {
    const times = [...journeys].map(([card, legs]) =>
      this.sprite(card).fly(starts.get(card) ?? legs[0].to, legs, layer(card, legs)),
    );
    return Math.max(0, ...times);
  }

  /** @param {string} card */
  #rest(card) {
    const spot = this.spot(card);
    const sprite = this.sprite(card);
    const pile = this.slots.get(spot.pile)?.parentElement;
    // Cards follow their pile's outline in order, which is the order that they are read in.
    const next = pile?.children[spot.index + 1] ?? null;
    if (next !== sprite.element) pile?.insertBefore(sprite.element, next);
    sprite.rest(spot, this.box(spot.pile));
  }

  /** Returns the slot that should take the focus, if one that had it is gone. */
  #buildPiles() {
    const [focused] = [...this.slots].find(([, slot]) => slot === document.activeElement) ?? [];
    const keys = [...this.piles.keys()];
    const findSlots = () => findAll(".slot", HTMLElement, this.root);
    if (findSlots().length !== keys.length) {
      const piles = keys.map((key) => buildPile(key, buildSlot(key, this.playable)));
      this.root.replaceChildren(this.#tray, ...piles, this.#live);
    }
    this.slots = new Map(findSlots().map((slot, i) => [keys[i], slot]));
    for (const [key, slot] of this.slots) {
      slot.parentElement?.setAttribute("aria-label", pileName(key));
    }
    return focused ? (this.slots.get(focused) ?? this.slots.get("1")) : undefined;
  }

  #label() {
    for (const [pile, cards] of this.piles) {
      if (this.playable)
        this.slots.get(pile)?.setAttribute("aria-label", describePile(pile, cards));
      for (const card of cards) {
        const buried = pile[0] === "h" && card !== cards.at(-1);
        const { element } = this.sprite(card);
        if (buried) element.setAttribute("aria-hidden", "true");
        else element.removeAttribute("aria-hidden");
      }
    }
  }
}
