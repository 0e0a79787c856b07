import { Board } from "../board/board.js";
import { applyMove } from "../board/position.js";
import { describeMove } from "../board/words.js";
import { interpolate, ngettext } from "../i18n.js";
import { preference } from "../preferences.js";
import { toast } from "../toast.js";
import { guardDoubleTaps } from "./double_tap.js";
import { pressKey } from "./keys.js";
import { whyNot } from "./reasons.js";
import { autoplayed, cardsHome, legalMoves } from "./rules.js";
import { forgiveShakyPresses } from "./shaky_press.js";

/** @import { Legal, Offer, Position } from "../board/types.js" */
/** @typedef {{locked?: boolean, legal?: Legal, animate?: boolean, via?: Position, deal?: boolean}} How */

/**
 * @typedef {object} Handlers
 * @property {Offer["onMove"]} onMove Nothing moves until it calls `play`, `advance` or `show`.
 * @property {(why: string, card: string, pile: string | null) => void} [onRefuse] A toast by default.
 * @property {import("./keys.js").Shortcuts} [shortcuts]
 */

/** A board that can be played: the rules, keys, refusals, sounds and words for a screen reader. */
export class Playable {
  /** @type {Position} */
  position = { columns: [], cells: [], foundations: {} };
  anyCard = false;
  #handlers;
  /** When the cards of the last move will have landed. */
  #restAt = 0;
  #restTimer = 0;

  /**
   * @param {HTMLElement} element
   * @param {Handlers} handlers
   */
  constructor(element, handlers) {
    this.board = new Board(element, { playable: true });
    this.shortcuts = handlers.shortcuts ?? {};
    this.#handlers = handlers;
    document.addEventListener("keydown", (event) => pressKey(event, this.board, this.shortcuts));
    guardDoubleTaps();
    forgiveShakyPresses();
  }

  /** Whether the cards of the last move have landed. */
  get isAtRest() {
    return performance.now() >= this.#restAt;
  }

  /** @param {() => void} act Runs when they have, in place of any that was waiting. */
  whenAtRest(act) {
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(act, this.#restAt - performance.now() + 1);
  }

  /**
   * Shows a position and offers its moves. Returns the milliseconds until its cards come to rest.
   * @param {Position} position
   * @param {How} how
   */
  show(position, { locked, legal = legalMoves(position, this.anyCard), ...motion } = {}) {
    this.position = position;
    this.board.scene.root.classList.toggle("kings-only", !this.anyCard);
    const ms = this.board.show(position, motion);
    const [tap, steady] = [preference("tap"), preference("steady")];
    const [onMove, onRefuse] = [this.#handlers.onMove, this.#refuse.bind(this)];
    this.board.offer(locked ? null : { legal, tap, steady, onMove, onRefuse });
    return ms;
  }

  /**
   * Like `show`, for the position after a move: the cards fly, and the count home is announced.
   * @param {Position} position
   * @param {How} how
   */
  advance(position, how) {
    const home = cardsHome(position);
    const sent = home - cardsHome(this.position);
    const ms = this.show(position, { animate: true, ...how });
    this.#restAt = Math.max(this.#restAt, performance.now() + ms);
    if (sent > 0) {
      const text = ngettext("%(home)s card is home.", "%(home)s cards are home.", home);
      this.board.announce(interpolate(text, { home }));
      sound("home", sent);
    }
    return ms;
  }

  /** @param {string} move Tells it, and advances by it. */
  play(move, autoplay = true) {
    const via = applyMove(this.position, move);
    this.tell(move);
    return this.advance(autoplay ? autoplayed(via) : via, { via });
  }

  /** @param {string} move About to be played from the position shown. It is spoken, and sounded. */
  tell(move) {
    this.board.announce(describeMove(this.position, move));
    sound("move");
  }

  /** @type {Offer["onRefuse"]} */
  #refuse(card, pile, why = whyNot(this.position, this.anyCard, card, pile)) {
    sound("refuse");
    (this.#handlers.onRefuse ?? toast)(why, card, pile);
  }
}

/** @type {(name: "deal" | "move" | "home" | "refuse" | "win", count?: number) => void} */
export function sound(name, count) {
  if (preference("sound")) import("./sound.js").then(({ play }) => play(name, count), console.warn);
}
