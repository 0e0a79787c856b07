import { cardName } from "../deck/names.js";
import { gettext, interpolate } from "../i18n.js";
import { CELLS, kin, movedCards, targetOf } from "./position.js";

/** @import { Scene } from "./scene.js" */
/** @import { Offer } from "./types.js" */

/** What the player holds. Taps, drags and keys all become moves here, and only offered ones. */
export class Hand {
  /** @type {Offer | null} */
  offer = null;
  /** @type {string | null} */
  held = null;
  /** The marked move, which a tap on its card plays. @type {string | null} */
  suggested = null;

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
  }

  /**
   * The offered moves that a card leads.
   * @param {string} card
   */
  movesOf(card) {
    const legal = this.offer?.legal ?? {};
    return Object.keys(legal).filter((move) => legal[move] === card);
  }

  /**
   * The card itself if it can move, or else the card that leads the run it is in.
   * @param {string} card
   */
  leaderOf(card) {
    const { pile, index } = this.scene.spot(card);
    const beneath = this.scene.cardsIn(pile).slice(0, index + 1);
    return beneath.findLast((other) => this.movesOf(other).length) ?? null;
  }

  /**
   * Plays a card to the first of: a marked target, its foundation, the card it builds on, an
   * empty column for a king, a free cell, an empty column.
   * @param {string} touched
   */
  playBest(touched) {
    const hinted = this.offer?.legal[this.suggested ?? ""];
    if (hinted && this.scene.runFrom(hinted).includes(touched))
      return this.play(this.suggested ?? "");
    const card = this.leaderOf(touched);
    if (!card) return this.refuse(touched, null);
    const { pile, index } = this.scene.spot(card);
    const rank = (/** @type {string} */ [, target]) => {
      if (target === "h") return 0;
      if (CELLS.includes(target)) return 3;
      if (this.scene.cardsIn(target).length) return 1;
      // A card that already starts a column gains nothing from another empty one.
      if (index === 0 && !CELLS.includes(pile)) return 5;
      return card[0] === "K" ? 2 : 4;
    };
    const [best] = this.movesOf(card).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
    if (rank(best) === 5) return this.refuse(touched, null);
    this.play(best, true);
  }

  /**
   * One step of choosing a card and then its target. Choosing the held card again plays it.
   * @param {string} pile
   * @param {string | undefined} card
   */
  choose(pile, card) {
    const { held } = this;
    if (held && pile !== this.scene.spot(held).pile) {
      const [move] = this.movesTo(pile);
      if (move) return this.play(move);
      if (!card || !this.leaderOf(card)) return this.refuse(held, pile);
    }
    if (!card) return;
    const leader = this.leaderOf(card);
    if (!leader) return this.refuse(card, null);
    if (leader === held) return this.playBest(leader);
    this.hold(leader, this.#choices(leader));
    const words = gettext("Holding %(card)s. Choose its place.");
    this.scene.announce(interpolate(words, { card: cardName(leader) }));
  }

  /**
   * The moves that take the held card, or a run that it is in, to a pile: the shortest first.
   * @param {string} pile
   */
  movesTo(pile) {
    return this.#choices(this.held ?? "").filter((move) => move[1] === pile[0]);
  }

  /**
   * @param {string | null} card
   * @param {string[]} moves Their targets are marked.
   */
  hold(card, moves = []) {
    const { scene } = this;
    this.held = card;
    scene.flagCards("held", card ? scene.runFrom(card) : []);
    const piles = moves.map((move) => targetOf(move, movedCards(scene.position, move)[0]));
    scene.flag("target", piles.map(scene.face, scene));
    this.lightKin(card);
  }

  /**
   * Lights the card that this one builds on, and the one that builds on it.
   * @param {string | null | undefined} card
   */
  lightKin(card) {
    const lit = this.held ?? card;
    const relatives = lit ? [kin(lit, 1), kin(lit, -1)] : [];
    this.scene.flagCards(
      "kin",
      relatives.filter((other) => other && this.scene.spot(other).pile[0] !== "h"),
    );
  }

  /**
   * @param {string} move
   * @param {boolean} [guessed]
   */
  play(move, guessed = false) {
    this.hold(null);
    if (this.offer?.legal[move]) this.offer.onMove(move, this.offer.legal[move], guessed);
  }

  /**
   * @param {string} card
   * @param {string | null} pile
   */
  refuse(card, pile) {
    this.hold(null);
    if (!pile) this.scene.sprite(card).shake();
    this.offer?.onRefuse(card, pile);
  }

  /**
   * The card's own moves, then those of longer runs that it is in. None leaves a held card behind.
   * @param {string} card
   */
  #choices(card) {
    const { pile = "", index = 0 } = this.scene.spots.get(card) ?? {};
    const leaders = this.scene.cardsIn(pile).slice(0, index + 1);
    return leaders.reverse().flatMap((leader) => this.movesOf(leader));
  }
}
