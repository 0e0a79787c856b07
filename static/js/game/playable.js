import { Board } from "../board/board.js";
import { applyMove } from "../board/position.js";
import { describeMove } from "../board/words.js";
import { interpolate, ngettext } from "../i18n.js";
import { keyOf, PILE_KEY } from "../play/controls.js";
import { preference } from "../preferences.js";
import { toast } from "../toast.js";
import { whyNot } from "./reasons.js";
import { autoplayed, cardsHome, legalMoves } from "./rules.js";

/** @import { Position } from "../board/types.js" */

/**
 * @typedef {object} Handlers
 * @property {(move: string, card: string) => void} onMove Nothing moves until it calls `play` or `show`.
 * @property {(why: string, card: string, pile: string | null) => void} [onRefuse] A toast by default.
 * @property {Record<string, () => unknown>} [shortcuts] By key. Ctrl+Z is "u".
 */

const TYPED_IN = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";

/** A board that knows the rules, with its keys and refusals, for a page that is not the table. */
export class Playable {
  /** @type {Position} */
  position = { columns: [], cells: [], foundations: {} };
  #anyCard = false;
  #element;
  #handlers;

  /**
   * @param {HTMLElement} element
   * @param {Handlers} handlers
   */
  constructor(element, handlers) {
    this.board = new Board(element, { playable: true });
    this.#element = element;
    this.#handlers = handlers;
    document.addEventListener("keydown", (event) => this.#pressKey(event));
  }

  /**
   * Shows a position and offers its moves. Returns the milliseconds until its cards come to rest.
   * @param {Position} position
   * @param {{anyCard?: boolean, locked?: boolean, animate?: boolean, via?: Position, deal?: boolean}} how
   */
  show(position, { anyCard = false, locked = false, ...motion } = {}) {
    this.position = position;
    this.#anyCard = anyCard;
    this.#element.classList.toggle("kings-only", !anyCard);
    const ms = this.board.show(position, motion);
    this.board.offer(
      locked
        ? null
        : {
            legal: legalMoves(position, anyCard),
            tap: preference("tap"),
            onMove: (move, card) => this.#move(move, card),
            onRefuse: (card, pile) => this.#refuse(card, pile),
          },
    );
    return ms;
  }

  /**
   * @param {string} move
   * @param {{autoplay?: boolean}} options
   */
  play(move, { autoplay = true } = {}) {
    const via = applyMove(this.position, move);
    const position = autoplay ? autoplayed(via) : via;
    const home = cardsHome(position);
    const sent = home - cardsHome(this.position);
    const ms = this.show(position, { anyCard: this.#anyCard, animate: true, via });
    if (sent) {
      const text = ngettext("%(home)s card is home.", "%(home)s cards are home.", home);
      this.board.announce(interpolate(text, { home }));
      sound("home", sent);
    }
    return { position, ms };
  }

  /** @type {(move: string, card: string) => void} */
  #move(move, card) {
    this.board.announce(describeMove(this.position, move));
    sound("move");
    this.#handlers.onMove(move, card);
  }

  /** @type {(card: string, pile: string | null) => void} */
  #refuse(card, pile) {
    const why = whyNot(this.position, this.#anyCard, card, pile);
    sound("refuse");
    if (this.#handlers.onRefuse) this.#handlers.onRefuse(why, card, pile);
    else toast(why);
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    const typing = event.target instanceof Element && event.target.matches(TYPED_IN);
    if (typing || event.altKey || document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    if (key === "escape") return this.board.letGo();
    const chord = event.ctrlKey || event.metaKey;
    if (chord ? key !== "z" : !preference("shortcuts") || event.repeat) return;
    const name = key === "z" ? (event.shiftKey ? "r" : "u") : key;
    const shortcut = this.#handlers.shortcuts?.[name];
    if (shortcut) {
      this.board.finishTyping();
      shortcut();
    } else if (PILE_KEY.test(key)) this.board.type(key);
    else return;
    event.preventDefault();
  }
}

/** @type {(name: "move" | "home" | "refuse", count?: number) => void} */
function sound(name, count) {
  if (preference("sound")) import("./sound.js").then(({ play }) => play(name, count), console.warn);
}
