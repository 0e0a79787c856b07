import { sleep } from "../clock.js";
import { gettext } from "../i18n.js";
import { read, watchLogout, write } from "../storage.js";
import { keepIfStillWaiting } from "./keeping.js";
import { isAnswer, post } from "./link.js";
import { looksSame } from "./outbox.js";
import { foresee, moveFor, movesCards } from "./outlook.js";

/** @import { Link } from "./link.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Command, Intent, Refusal, Reply, Snapshot } from "./types.js" */

/** An action that is sent sooner than this is dated by its arrival. */
const PROMPT_MS = 2000;

/** @param {number} at */
const agoMs = (at) => (Date.now() - at > PROMPT_MS ? Math.round(Date.now() - at) : undefined);

/**
 * Carries a game's queue to the server, one action at a time, for as long as that takes.
 * @typedef {object} Listener
 * @property {() => void} [onChange]
 * @property {(refusal: Refusal) => void} [onRefusal]
 * @property {() => void} [onBehind] An action is stored, and the game has moved on since.
 */
export class Sender {
  #hasLeft = watchLogout();
  /** @type {Promise<void> | null} */
  #sending = null;
  #wake = () => {};

  /**
   * @param {Outbox} outbox
   * @param {Link} link
   * @param {Listener} listener
   */
  constructor(outbox, link, listener = {}) {
    this.outbox = outbox;
    this.link = link;
    this.listener = listener;
  }

  /** Resolves once nothing waits, or the link is closed. */
  send() {
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
      if (this.#hasWork) this.send();
    });
    return this.#sending;
  }

  /** Tries again now, if it is resting after a failure. */
  hurry() {
    this.#wake();
  }

  get #hasWork() {
    return this.outbox.waiting && !this.link.closed;
  }

  async #sendAll() {
    for (let failures = 0; this.#hasWork; ) {
      if (this.#hasLeft()) return this.#giveUp();
      const answered = await (this.outbox.base.spare ? this.#claimSpare() : this.#sendOldest());
      this.listener.onChange?.();
      failures = answered ? 0 : failures + 1;
      if (answered) continue;
      const [oldest] = this.outbox.queue;
      keepIfStillWaiting(() => this.outbox.queue.includes(oldest));
      const woken = new Promise((wake) => {
        this.#wake = () => wake(null);
      });
      await Promise.race([woken, sleep(Math.min(failures * 300, 3000))]);
      if (!this.#hasLeft()) this.outbox.merge();
    }
  }

  /** A game that was dealt from the hand has first to be stored. */
  async #claimSpare() {
    const { outbox, link } = this;
    const { game, line, spare } = outbox.base;
    const body = { ticket: spare?.ticket, autoplay: game.autoplay, held_ms: spare?.heldMs };
    const reply = await post("/api/spare-deals/play", body);
    if (!link.closed) link.listener?.onReach(isAnswer(reply));
    if (!reply || !isAnswer(reply) || reply.error?.code === "forbidden") return false;
    if (!this.#catchUp() || !outbox.base.spare) return true;
    if (reply.game) {
      // A later version is another tab's work, which the queue will meet as already stored.
      outbox.rebase({ game: reply.game.version ? game : reply.game, line });
      link.connect();
    } else {
      this.#offerLine();
      outbox.rebase(outbox.base, outbox.queue.at(-1));
      outbox.markGone();
      this.#giveUp();
    }
    return true;
  }

  async #sendOldest() {
    const { outbox } = this;
    const [base, [intent]] = [outbox.base, outbox.queue];
    const foreseen = foresee(base, intent);
    if (!foreseen && !intent.command) {
      // Only two tabs that played in the same instant can leave such an action in the queue.
      outbox.rebase(base, intent);
      this.listener.onRefusal?.({
        code: "illegal",
        message: gettext("That move is no longer possible."),
      });
      return true;
    }
    const reply = await this.link.ask(intent.command ?? commandFor(base, intent));
    if (!reply || !isAnswer(reply)) return false;
    if (!this.#catchUp() || outbox.base !== base) return true;
    if (reply.error || !reply.game) return this.#reconcile(reply);
    const inBase = (intent.command?.version ?? reply.game.version - 1) < base.game.version;
    const after = inBase || !foreseen ? base : foreseen;
    // The short reply leaves out all that was foreseen.
    const game = reply.type === "moved" ? { ...after.game, ...reply.game } : reply.game;
    // The answer to a repeat shows the game as it is now, which may be further on.
    const isExact = game.version === after.game.version && looksSame(after, { ...after, game });
    // A late resignation ends the game wherever another device has taken it.
    if (intent.do === "resign" && !isExact) return this.#reconcile(reply);
    outbox.rebase(isExact ? { ...after, game } : after, intent);
    if (!isExact) this.listener.onBehind?.();
    return true;
  }

  /**
   * The answer to the oldest action shows that the server's game is not the one that the queue was
   * played on.
   * @param {Reply} refused
   */
  async #reconcile({ game, error }) {
    const { outbox } = this;
    const { base } = outbox;
    const now = await this.link.get("/line");
    if (!isAnswer(now)) return false;
    if (!this.#catchUp() || outbox.base !== base) return true;
    if (!now.game) {
      // An account can log in again, but a guest's lost session is gone for good.
      if (!read("account") && this.#offerLine()) outbox.rebase(base, outbox.queue.at(-1));
      outbox.markGone();
      this.#giveUp();
      return true;
    }
    // With no game, the refusal was of the request. With a later one, it is out of date.
    if (game?.version !== now.game.version) return false;
    const [first] = outbox.queue;
    if (error?.code === "stale" && !first.command && !now.game.final && looksSame(base, now)) {
      // Only a switch or a mark has changed, so the queue stands if it leads to the same place.
      const { view } = outbox;
      const keepAutoplay = { do: "autoplay", on: base.game.autoplay };
      const kept = [now, foresee(now, keepAutoplay) ?? now].findIndex((start) =>
        looksSame(outbox.playedOn(start), view),
      );
      if (kept >= 0) {
        outbox.rebase(now);
        if (kept) outbox.add(keepAutoplay, (base.done + first.at) / 2);
        return true;
      }
    }
    // The moves before a resignation are lost, but the server may still take the resignation.
    const resignation = outbox.queue.slice(1).find((intent) => intent.do === "resign");
    if (resignation && !now.game.final) {
      const reply = await this.link.ask(commandFor(base, resignation));
      if (!isAnswer(reply)) return false;
      if (!reply?.error || !this.#catchUp() || outbox.base !== base) return true;
    }
    const differs = !looksSame(outbox.view, now);
    const isOffered = differs && this.#offerLine();
    const isConflict = error?.code === "stale" || error?.code === "finished";
    if (error && (!isConflict || (differs && !isOffered))) this.listener.onRefusal?.(error);
    outbox.rebase(now, outbox.queue.at(-1));
    return true;
  }

  /** Keeps the player's own line for them to decide on, if it has a move that the server lacks. */
  #offerLine() {
    const { id, base, view, queue } = this.outbox;
    if (base.offTable || !queue.some(movesCards) || !view.line.cursor) return false;
    const clock_ms = Math.max(view.game.clock_ms, ...queue.map((each) => each.clock_ms ?? 0));
    write(`stray:${id}`, { game: { ...view.game, clock_ms }, line: view.line });
    return true;
  }

  /** After a wait, other tabs may have done the work, or logged out. False if they have left. */
  #catchUp() {
    if (this.#hasLeft()) return false;
    this.outbox.merge();
    return true;
  }

  #giveUp() {
    this.link.close();
    this.listener.onRefusal?.({ code: "not_found", message: "" });
  }
}

/**
 * @param {Snapshot} base
 * @param {Intent} intent
 * @returns {Command}
 */
function commandFor({ game }, intent) {
  const { id, on, clock_ms, at } = intent;
  const move = moveFor(game.legal, intent);
  const timing = { clock_ms, ago_ms: agoMs(at) };
  return { id, version: game.version, do: intent.do, move, on, ...timing, short: true };
}
