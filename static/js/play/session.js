import { sleep } from "../clock.js";
import { Line } from "../game/line.js";
import { isAnswer, Link } from "../game/link.js";
import { foresee, movesCards, undecided } from "../game/outlook.js";
import { Sender } from "../game/sender.js";
import { gettext } from "../i18n.js";
import { watchLogout } from "../storage.js";
import { Heartbeat } from "./heartbeat.js";
import { Help, needsSolver } from "./help.js";
import { kindOf } from "./kinds.js";
import { restock } from "./spare_deals.js";
import { Stopwatch } from "./stopwatch.js";
import { noteShown, wasLeftPaused } from "./tab_history.js";
import { awaitedBy } from "./waiting.js";

/** @import { Position } from "../board/types.js" */
/** @import { Outbox } from "../game/outbox.js" */
/** @import { Action, Game, Hint, Outlook, Pulse, Refusal, Reply, Snapshot } from "../game/types.js" */

/** How long a winning move waits for the server before the cards stream home regardless. */
const WIN_PATIENCE_MS = 1500;
/** How long a tab leaves another's moves for that tab to send. */
const COURTESY_MS = 1000;

/**
 * @typedef {object} Watcher
 * @property {(action?: Action) => void} onChange With the action, when the player has just made it.
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {(hint: Hint, position: Position) => void} onHint
 * @property {(reachable: boolean) => void} onReach
 */

/** The game on screen: the player's input, the server's news and other tabs' moves, as one view. */
export class Session {
  closed = false;
  reachable = navigator.onLine;
  #hasLeft = watchLogout();
  #stop = new AbortController();
  /** The game before a winning move, until the win is stored or has waited enough. @type {Game | null} */
  #beforeWin = null;

  /**
   * @param {Outbox} outbox
   * @param {Watcher} watcher
   */
  constructor(outbox, watcher) {
    this.outbox = outbox;
    this.watcher = watcher;
    this.paused = wasLeftPaused(outbox.id);
    this.stopwatch = new Stopwatch(outbox.base.game);
    this.link = new Link(outbox.id, {
      onNews: (reply) => this.takeNews(reply),
      onDrop: () => this.heartbeat.beatIfVisible(),
      onReach: (reachable) => this.#setReachable(reachable),
    });
    this.sender = new Sender(outbox, this.link, {
      onChange: () => {
        this.heartbeat.rest();
        this.publish();
        // A command starts the server's clock.
        if (!this.busy && !this.onScreen) this.heartbeat.beat();
      },
      onRefusal: (refusal) => this.closed || watcher.onRefusal(refusal),
    });
    this.help = new Help(this);
    this.heartbeat = new Heartbeat(this);
    /** The game as the screen shows it, which may be ahead of the server. */
    this.game = outbox.view.game;
    this.outlook = this.#look();
    this.#listen();
    this.sender.send();
    this.help.recover();
    this.#awaitSolver();
  }

  /** All that the server has yet to answer. @returns {Action[]} */
  get queue() {
    const { base, queue } = this.outbox;
    return [base.spare && { do: "deal" }, this.help.wanted, ...queue].filter((each) => !!each);
  }

  get busy() {
    return this.queue.length > 0;
  }

  /** Resolves when the server has every move. */
  get settled() {
    return this.sender.send();
  }

  get kind() {
    return kindOf(this.game);
  }

  /** Whether the table is as far ahead of the server as this kind of game allows. */
  get mustWait() {
    return !this.kind.plays_ahead && this.outbox.queue.some(movesCards);
  }

  /** What the server must answer before this contest has a result. */
  get awaited() {
    return awaitedBy(this.outbox);
  }

  get clockMs() {
    return this.stopwatch.ms;
  }

  get canPause() {
    return this.game.can_pause && this.game.status === "playing";
  }

  get onScreen() {
    return !document.hidden && !this.paused;
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused && this.canPause;
    noteShown(this.game.id, this.paused);
    this.publish();
    this.heartbeat.beat();
  }

  /**
   * Shows an action's result at once, and queues it for the server.
   * @param {Action} action
   */
  request(action) {
    const { outbox, help } = this;
    if (!this.#catchUp() || this.awaited) return;
    if (movesCards(action) && this.mustWait) {
      const message = gettext("The server must have your last move before you play the next.");
      return this.watcher.onRefusal({ code: "unavailable", message });
    }
    if (needsSolver(action)) return void help.ask(action);
    // Where a rewind will leave the cards is not known yet.
    if (help.sent && help.wanted?.do === "rewind") return;
    const before = outbox.view.game;
    if (!foresee(outbox.view, action)) return this.publish();
    help.callOff();
    outbox.add({ ...action, clock_ms: this.clockMs });
    if (action.card && outbox.view.game.status === "won" && this.reachable) this.#holdWin(before);
    if (!help.sent) this.sender.send();
    this.publish(action);
  }

  /** Carries on with whatever was played while the solver was being asked. */
  resume() {
    this.sender.send();
    this.publish();
  }

  /** @param {Reply | null} reply A state that answers no command of this page. */
  takeNews(reply) {
    if (this.busy || !this.#catchUp()) return;
    if (reply?.error?.code === "not_found") this.outbox.markGone();
    if (reply?.error && isAnswer(reply)) this.watcher.onRefusal(reply.error);
    const { game, line } = this.outbox.base;
    if (!reply?.game || this.busy) return;
    if (reply.game.version !== game.version) return void this.refresh();
    this.outbox.rebase({ game: reply.game, line });
    this.publish();
    if (!reply.game.clock_running && reply.game.status === "playing") {
      this.heartbeat.beatIfVisible();
    }
  }

  /** @param {Pulse} pulse */
  takePulse(pulse) {
    this.stopwatch.raise(pulse.clock_ms);
    if (pulse.version !== this.outbox.base.game.version && !this.busy) this.refresh();
  }

  /** Takes the server's game, unless this browser has moved meanwhile. */
  async refresh() {
    const { outbox } = this;
    const { version } = outbox.base.game;
    /** @type {Snapshot | null} */
    const now = await this.link.get("/line");
    if (!now?.game || !this.#catchUp()) return;
    if (outbox.waiting || outbox.base.game.version !== version) return;
    outbox.rebase(now);
    this.publish();
    this.help.recover();
  }

  /** @param {Action} [action] */
  publish(action) {
    if (this.closed) return;
    this.outlook = this.#look();
    this.watcher.onChange(action);
  }

  saveClock() {
    if (!this.closed && !this.#hasLeft()) this.stopwatch.save();
  }

  close() {
    this.saveClock();
    this.stopwatch.run(false);
    this.closed = true;
    this.#stop.abort();
    this.heartbeat.stop();
    this.link.close();
  }

  /** @returns {Outlook} */
  #look() {
    const { game, line } = this.outbox.view;
    if (!this.outbox.queue.length || !this.reachable) this.#beforeWin = null;
    this.game = this.#beforeWin ?? (this.awaited ? undecided(game) : game);
    this.paused &&= this.canPause;
    this.#keepTime(game);
    const hasAutoplay = line.steps[line.cursor - 1]?.includes(" ");
    const via = hasAutoplay ? Line.of(line).steps[line.cursor - 1].via : game;
    const { columns, cells, foundations } = this.#beforeWin ? via : game;
    return { ...game, position: { columns, cells, foundations }, via, winning: !!this.#beforeWin };
  }

  /** @param {Game} game */
  #keepTime(game) {
    const { stopwatch, outbox } = this;
    const reported = outbox.queue.at(-1)?.clock_ms ?? 0;
    const ms = Math.max(game.clock_ms, reported);
    // A clock that never stops runs until the result reaches the server.
    if (game.final && !(this.awaited && stopwatch.neverStops)) return stopwatch.stopAt(ms);
    stopwatch.raise(ms);
    stopwatch.run(stopwatch.neverStops || (game.status === "playing" && this.onScreen));
  }

  /** @param {Game} before */
  async #holdWin(before) {
    this.#beforeWin = before;
    await sleep(WIN_PATIENCE_MS);
    this.#beforeWin = null;
    this.publish();
  }

  /** @param {boolean} reachable */
  #setReachable(reachable) {
    if (reachable === this.reachable) return;
    this.reachable = reachable;
    if (reachable) {
      this.sender.hurry();
      this.help.recover();
      restock();
    } else this.help.callOff(true);
    this.watcher.onReach(reachable);
    this.publish();
  }

  /** Takes in other tabs' moves. False if the session is over, or its player has logged out. */
  #catchUp() {
    if (!this.closed && this.#hasLeft()) {
      this.watcher.onRefusal({ code: "not_found", message: "" });
    }
    if (!this.closed && this.outbox.merge()) {
      this.publish();
      setTimeout(() => this.help.sent || this.sender.send(), COURTESY_MS);
    }
    return !this.closed;
  }

  #listen() {
    const { signal } = this.#stop;
    const wake = () => {
      if (!this.#catchUp()) return;
      this.publish();
      if (!document.hidden) this.link.connect();
      this.sender.hurry();
      this.heartbeat.beat();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.#setReachable(false), { signal });
    addEventListener("pagehide", () => this.saveClock(), { signal });
    addEventListener("storage", () => this.#catchUp(), { signal });
  }

  /** Par and the deal's verdict arrive when the solver is done, and nothing announces that. */
  async #awaitSolver() {
    for (let wait = 500; !this.game.solved && !this.closed; wait = Math.min(wait * 1.5, 30_000)) {
      await sleep(wait);
      if (!this.game.solved && !document.hidden && !this.busy) this.takeNews(await this.link.get());
    }
  }
}
