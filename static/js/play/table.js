import { positionText } from "../board/text.js";
import { describeMove } from "../board/words.js";
import { sleep } from "../clock.js";
import { cardLabel } from "../deck/names.js";
import { find, findAll } from "../dom.js";
import { Outbox } from "../game/outbox.js";
import { Playable, sound } from "../game/playable.js";
import { fillsLastCell } from "../game/rules.js";
import { gettext, interpolate } from "../i18n.js";
import { sendBacklog } from "../offline/backlog.js";
import { preference, setPreference } from "../preferences.js";
import { isDurable, keys } from "../storage.js";
import { toast } from "../toast.js";
import { Advice } from "./advice.js";
import { showEnding } from "./ending.js";
import { showFacts } from "./facts.js";
import { Parts } from "./parts.js";
import { Session } from "./session.js";
import { showClock, showStatus } from "./status.js";
import { noteShown } from "./tab_history.js";
import { showWaiting } from "./waiting.js";

/** @import { Position } from "../board/types.js" */
/** @import { Hint, Refusal, Action } from "../game/types.js" */

/** How long a move waits for the server to have the one before, in a kind that needs that. */
const TURN_PATIENCE_MS = 1000;

/**
 * Storage can fill up at any move, so this promise is checked at each.
 * @param {Session} session
 */
function offlineMark({ kind }) {
  if (!kind.plays_ahead) return gettext("Offline. This game waits for the network.");
  return isDurable()
    ? gettext("Offline. Your moves are kept on this device.")
    : gettext("Offline. Moves cannot be kept, so leave this page open.");
}

/** Joins the game in play to the board, and to everything shown around it. */
export class Table {
  element = find("#board");
  playable = new Playable(this.element, { onMove: this.#move.bind(this) });
  board = this.playable.board;
  /** @type {Session | null} */
  session = null;
  /** @type {Advice | null} */
  advice = null;
  /** @type {Parts | null} */
  #parts = null;
  #opening = new AbortController();
  #celebrated = "";
  /** The second half of a hint, until the cards move. @type {(() => void) | null} */
  #tellMove = null;

  constructor() {
    setInterval(() => this.session && showClock(this.session), 250);
    addEventListener("storage", () => this.#offerStray());
    this.element.addEventListener("show", () => (this.#tellMove = null));
  }

  /** Aborts when a game is next put on the table, so that a slower one does not replace it. */
  get nextOpening() {
    return this.#opening.signal;
  }

  /**
   * @param {Outbox} outbox
   * @param {boolean} dealt The cards are dealt in, rather than found lying.
   * @param {string} [path] The address that the tab should now have.
   */
  open(outbox, dealt, path) {
    const tapped = this.#endFirstSight();
    this.#opening.abort();
    this.#opening = new AbortController();
    this.session?.close();
    const session = new Session(outbox, this);
    const { game } = session;
    noteShown(game.id, session.paused, path);
    if (game.final && !dealt) this.#celebrated = game.id;
    this.session = session;
    this.#tellMove = null;
    this.advice = new Advice(session);
    this.#showParts(session);
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
    showFacts({ dealt: true, gone: false, undealt: false, reconnecting: !session.reachable });
    showFacts({ others: "" });
    for (const button of findAll("[data-action=star]")) button.classList.remove("starred");
    toast("");
    this.playable.anyCard = game.any_card;
    this.playable.show(session.outlook.position, { deal: dealt, locked: true });
    if (dealt) sound("deal");
    this.onChange();
    if (tapped && !dealt) this.board.tap(tapped);
    sendBacklog(game.id).then(() => this.#offerStray());
  }

  /** Whether the cards on screen are those that first_sight.js drew, with no game behind them yet. */
  get isAtFirstSight() {
    return find("#table").classList.contains("at-first-sight");
  }

  /** Takes those cards away, since they cannot be played after all. */
  withdrawFirstSight() {
    if (this.isAtFirstSight) this.element.replaceChildren();
    this.#endFirstSight();
  }

  /** Returns the card that was tapped meanwhile, if any was. */
  #endFirstSight() {
    const [tapped] = this.isAtFirstSight ? findAll(".held", HTMLElement, this.element) : [];
    find("#table").classList.remove("at-first-sight");
    return tapped?.dataset.card;
  }

  /**
   * Deals in a game that the server has, and resolves to whether it could be fetched.
   * @param {string} id
   */
  async openStored(id) {
    const outbox = await Outbox.fetched(id);
    if (outbox) this.open(outbox, true, `/games/${id}`);
    return !!outbox;
  }

  /** @param {Action} [action] */
  onChange(action) {
    if (!this.session) return;
    const { game, outlook, awaited, reachable } = this.session;
    this.#showParts(this.session);
    const via = action?.card ? outlook.via : undefined;
    const locked = game.final || !!awaited || outlook.winning || this.session.paused;
    this.playable.advance(outlook.position, { via, locked, legal: outlook.legal });
    if (game.final || awaited) this.board.mark(null);
    showStatus(this.session);
    showFacts({ offlineMark: offlineMark(this.session) });
    showWaiting(awaited, reachable);
    this.advice?.show();
    this.#offerStray();
    this.#end();
  }

  /** @param {Refusal} refusal */
  onRefusal({ code, message }) {
    if (code === "not_found") {
      this.session?.close();
      this.board.offer(null);
      showFacts({ gone: true, notice: false, reconnecting: false });
      showWaiting(null);
      this.#offerStray();
    } else {
      toast(message);
      showFacts({ menuRefusal: message }); // an open menu may cover the toast
    }
  }

  /**
   * @param {Hint} hint
   * @param {Position} position The one that it was asked of.
   */
  async onHint({ move, ...hint }, position) {
    this.advice?.learn(hint.verdict, position);
    if (hint.verdict === "unknown")
      toast(gettext("The solver could not decide this position in time."));
    if (hint.verdict === "unwinnable" && !this.#shows(position))
      toast(gettext("No win remained when you asked."));
    if (!move) return;
    // The game is marked assisted by now, so a hint is told even late, or without its module.
    const words = describeMove(position, move, cardLabel);
    const tellPlainly = () => {
      this.board.mark(move);
      toast(words);
    };
    if (this.#shows(position)) this.#tellMove = tellPlainly;
    const teller = await import("./hint.js").catch(console.warn);
    if (!this.#shows(position))
      toast(interpolate(gettext("When you asked, the hint was: %(move)s."), { move: words }));
    else if (teller) this.#tellMove = teller.tellAim(this.board, position, { move, ...hint });
    else tellPlainly();
  }

  /** @param {boolean} reachable */
  onReach(reachable) {
    showFacts({ reconnecting: !reachable });
    if (reachable) sendBacklog(this.session?.game.id).then(() => this.#offerStray());
  }

  /** @param {Action} action */
  request(action) {
    if (!this.session || this.session.closed || this.session.paused) return;
    toast("");
    if (action.do === "hint" && this.#tellMove) this.#tellMove();
    else this.session.request(action);
  }

  /**
   * @param {string} move
   * @param {string} card
   * @param {boolean} guessed
   */
  async #move(move, card, guessed) {
    const { session } = this;
    if (!session) return;
    const { position } = session.outlook;
    const isGuarded = guessed && session.kind.refused.undo && preference("guard_last_cell");
    if (isGuarded && fillsLastCell(session.game, move)) {
      this.board.mark(move, "bad"); // and a tap on a marked card plays its move
      return toast(gettext("That fills your last cell. Tap again to play it."));
    }
    if (session.mustWait && session.reachable) {
      await Promise.race([session.settled, sleep(TURN_PATIENCE_MS)]);
      if (!this.#shows(position)) return sound("refuse");
    }
    if (session.mustWait) sound("refuse");
    else this.playable.tell(move);
    this.request({ do: "move", card, to: move[1] });
    setPreference("seen_rules", true);
  }

  /**
   * A game changes its kind when it becomes practice.
   * @param {Session} session
   */
  #showParts(session) {
    if (this.#parts?.context.session !== session || this.#parts.kind !== session.game.kind) {
      this.#parts?.close();
      this.#parts = new Parts(session, this);
    }
    this.#parts.show();
  }

  /** @param {Position} position */
  #shows(position) {
    return !!this.session && positionText(position) === positionText(this.session.outlook.position);
  }

  #offerStray() {
    if (!keys("stray:").length) showFacts({ diverged: false });
    else import("./strays.js").then(({ offerLine }) => offerLine(this), console.warn);
  }

  /** The end screen waits for the last card to land. */
  #end() {
    const { session } = this;
    if (!session) return;
    const { game } = session;
    if (game.final) import("./extras.js").then((extra) => extra.showExtras(session), console.warn);
    const ended = game.status !== "playing";
    const { isAtRest } = this.playable;
    if (ended && !isAtRest && find("#ending").hidden) this.playable.whenAtRest(() => this.#end());
    else showEnding(session, ended);
    if (game.status !== "won" || !isAtRest || this.#celebrated === game.id) return;
    this.#celebrated = game.id;
    sound("win");
    import("./celebration.js").then(({ celebrate }) => celebrate(this.element), console.warn);
  }
}
