import { positionText } from "../board/text.js";
import { sleep } from "../clock.js";
import { gettext } from "../i18n.js";
import { Heartbeat } from "./heartbeat.js";
import { isAnswer, Link } from "./link.js";
import { loadOutbox, saveOutbox } from "./outbox.js";
import { foresee, moveFor, outlookOf } from "./outlook.js";

/** @import { Game, Hint, Intent, Pulse, Refusal, Reply, Action } from "./types.js" */

/**
 * @typedef {object} Watcher
 * @property {(action?: Action) => void} onChange With the action, when the player has just made it.
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {(hint: Hint) => void} onHint
 * @property {(reachable: boolean) => void} onReach
 */

/** One game: the server's last state, and the player's input that it has yet to answer. */
export class Session {
  #confirmed;
  #clock = { ms: 0, running: false, at: 0 };
  closed = false;
  #sending = false;
  /** Resolves when the queue is empty. @type {Promise<void>} */
  settled = Promise.resolve();

  /**
   * @param {Game} game
   * @param {Watcher} watcher
   */
  constructor(game, watcher) {
    this.game = game;
    this.watcher = watcher;
    this.queue = loadOutbox(game.id);
    this.#confirmed = outlookOf(game);
    this.outlook = this.#foresee();
    this.#setClock(game);
    this.link = new Link(game.id, {
      onNews: (reply) => this.takeNews(reply),
      onDrop: () => this.heartbeat.beatIfVisible(),
      onReach: watcher.onReach,
    });
    this.heartbeat = new Heartbeat(this);
    if (this.busy) this.settled = this.#sendAll();
    this.#awaitSolver();
  }

  get busy() {
    return this.queue.length > 0;
  }

  get clockMs() {
    const { ms, running, at } = this.#clock;
    return ms + (running ? performance.now() - at : 0);
  }

  /**
   * Shows an action as granted where its result can be foreseen, and queues it for the server.
   * @param {Action} action
   */
  request(action) {
    // Not randomUUID, which plain http lacks.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.queue.push({ ...action, id });
    if (!this.#sending) this.settled = this.#sendAll();
    saveOutbox(this.game.id, this.queue);
    this.#publish(action);
  }

  /** @param {Reply | null} reply A state that answers no command of this page. */
  takeNews(reply) {
    if (reply?.error && isAnswer(reply)) this.watcher.onRefusal(reply.error);
    if (!reply?.game || !this.#accept(reply.game)) return;
    this.#publish();
    if (!reply.game.clock_running && reply.game.status === "playing") {
      this.heartbeat.beatIfVisible();
    }
  }

  /** @param {Pulse} pulse */
  async takePulse(pulse) {
    if (pulse.version >= this.game.version) this.#setClock(pulse);
    if (pulse.version !== this.game.version && !this.busy) this.takeNews(await this.link.get());
  }

  close() {
    this.closed = true;
    this.heartbeat.stop();
    this.link.close();
  }

  async #sendAll() {
    this.#sending = true;
    let refused = false;
    while (this.busy) {
      const reply = await this.#send(this.queue[0]);
      this.queue.shift();
      // Another tab has moved on, so the rest was chosen in a position that is gone.
      if (reply.error?.code === "stale") this.queue.length = 0;
      saveOutbox(this.game.id, this.queue);
      this.heartbeat.rest();
      this.#publish();
      // Of refusals in a row, only the first gives the cause.
      if (reply.error && !refused) this.watcher.onRefusal(reply.error);
      else if (reply.hint && !this.busy) this.watcher.onHint(reply.hint);
      refused = !!reply.error;
    }
    this.#sending = false;
  }

  /**
   * @param {Intent} intent
   * @returns {Promise<Reply>}
   */
  async #send(intent) {
    const before = this.#confirmed;
    const { id, on } = intent;
    const { version, legal } = this.game;
    const move = moveFor(legal, intent);
    if (intent.card && !move && !intent.command) {
      return { error: { code: "illegal", message: gettext("That move is no longer possible.") } };
    }
    intent.command ??= { id, version, do: intent.do, move, on };
    saveOutbox(this.game.id, this.queue);
    const reply = await this.link.deliver(intent.command);
    const { game, error } = reply;
    if (!game || !this.#accept(game)) return reply;
    const unmoved = positionText(game) === positionText(before.position);
    if (error?.code === "stale" && unmoved && intent.command.version === version) {
      // Another tab raised the version and left the cards alone, so the action still stands.
      intent.command = undefined;
      return this.#send(intent);
    }
    if (!error && game.version === version + 1) {
      this.#confirmed = outlookOf(game, foresee(before, intent, game.any_card));
    }
    return reply;
  }

  /**
   * Takes a state, unless a newer one overtook it.
   * @param {Game} game
   */
  #accept(game) {
    if (game.version < this.game.version) return false;
    const same = game.version === this.game.version;
    this.#confirmed = outlookOf(game, same ? this.#confirmed : undefined);
    this.game = game;
    this.#setClock(game);
    return true;
  }

  #foresee() {
    const { version, any_card } = this.game;
    // A command for an older version is either in the state already or about to be refused.
    return this.queue
      .filter(({ command }) => !command || command.version === version)
      .reduce((outlook, intent) => foresee(outlook, intent, any_card), this.#confirmed);
  }

  /** @param {Action} [action] */
  #publish(action) {
    this.outlook = this.#foresee();
    if (!this.closed) this.watcher.onChange(action);
  }

  /** @param {Pulse} pulse */
  #setClock({ clock_ms, clock_running }) {
    this.#clock = { ms: clock_ms, running: clock_running, at: performance.now() };
  }

  /** Par and the deal's verdict arrive when the solver is done, and nothing announces that. */
  async #awaitSolver() {
    for (let wait = 500; !this.game.solved && !this.closed; wait = Math.min(wait * 1.5, 30_000)) {
      await sleep(wait);
      if (!this.game.solved && !document.hidden) this.takeNews(await this.link.get());
    }
  }
}
