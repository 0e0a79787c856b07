import { sleep } from "../clock.js";
import { isAnswer, Link } from "../game/link.js";
import { Outbox } from "../game/outbox.js";
import { Sender } from "../game/sender.js";
import { sendBacklog } from "../offline/backlog.js";
import { forgetOldGames } from "../offline/forgetting.js";
import { watchLogout } from "../storage.js";

/** @import { Position } from "../board/types.js" */
/** @import { Action, Reply } from "../game/types.js" */
/** @import { PuzzleGame, Report } from "./types.js" */

export const RETRY_MS = 1500;

/**
 * One game of a puzzle. The cards move at once, but only the server can judge a move.
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(reachable: boolean) => void} onReach
 * @property {() => void} onGone
 */
export class Attempt {
  #outbox;
  #link;
  #sender;
  #listener;
  #hasLeft = watchLogout();
  #stop = new AbortController();
  #asking = false;

  /**
   * @param {PuzzleGame} game
   * @param {Report | null} report
   * @param {Listener} listener
   */
  constructor(game, report, listener) {
    // With no undo, the moves so far are never needed.
    const line = { start: game, steps: [], cursor: 0 };
    this.#outbox = Outbox.of({ game, line, offTable: true });
    /** What the server says of the game once it is final. */
    this.result = game.final && this.game.final ? report : null;
    this.#listener = listener;
    this.#link = new Link(game.id, {
      onNews: (reply) => this.#take(reply),
      onDrop: () => {},
      onReach: listener.onReach,
    });
    this.#sender = new Sender(this.#outbox, this.#link, {
      onChange: () => this.#publish(),
      onRefusal: ({ code }) => code === "not_found" && this.#lose(),
      onBehind: () => this.refresh(),
    });
    const { signal } = this.#stop;
    addEventListener("storage", () => this.#catchUp(), { signal });
    addEventListener("online", () => this.#sender.hurry(), { signal });
    this.#sender.send();
    if (this.game.final) this.#askResult();
    sendBacklog(game.id);
    forgetOldGames(game.id);
  }

  /** As the server last confirmed it. */
  get game() {
    return /** @type {PuzzleGame} */ (this.#outbox.base.game);
  }

  get waiting() {
    return this.#outbox.queue;
  }

  /** @returns {Position} */
  get position() {
    return this.#outbox.view.game;
  }

  get moves() {
    return this.#outbox.view.game.moves;
  }

  get takesMoves() {
    return !this.#outbox.view.game.final && this.moves < this.game.puzzle.moves;
  }

  /** @param {Action} action */
  request(action) {
    if (!this.#catchUp()) return;
    this.#outbox.add(action);
    this.#sender.send();
  }

  /** Catches up with another device, for a page that its socket has not told. */
  async refresh() {
    this.#take(await this.#link.get());
  }

  close() {
    this.#stop.abort();
    this.#link.close();
  }

  /** Takes in other tabs' moves. False if the attempt is closed, or its player has logged out. */
  #catchUp() {
    if (this.#hasLeft()) this.#lose();
    if (this.#link.closed) return false;
    if (this.#outbox.merge()) {
      this.#sender.send();
      this.#publish();
    }
    return true;
  }

  /** @param {Reply | null} reply A state that answers no command. */
  #take(reply) {
    // While a command waits, its own answer brings the news.
    if (!isAnswer(reply) || !this.#catchUp() || this.#outbox.waiting) return;
    if (!reply?.game) return this.#lose();
    const { game, line } = this.#outbox.base;
    if (reply.game.version >= game.version) this.#outbox.rebase({ game: reply.game, line });
    this.#publish();
  }

  #publish() {
    if (this.#link.closed) return;
    this.#listener.onChange();
    if (this.game.final) this.#askResult();
  }

  #lose() {
    if (this.#stop.signal.aborted) return;
    this.close();
    this.#listener.onGone();
  }

  async #askResult() {
    if (this.result || this.#asking) return;
    this.#asking = true;
    while (!this.result && !this.#link.closed) {
      const reply = await this.#link.get("/puzzle");
      if (reply?.solution) this.result = reply;
      if (!isAnswer(reply)) await sleep(RETRY_MS);
      else if (reply?.game) this.#publish();
      else this.#lose();
    }
  }
}
