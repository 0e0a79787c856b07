import { applyMove } from "../board/position.js";
import { sleep } from "../clock.js";
import { autoplayed } from "../game/rules.js";
import { keepIfStillWaiting } from "../offline/keeping.js";
import { read, remove, write } from "../offline/storage.js";
import { isAnswer, Link } from "../play/link.js";

/** @import { Position } from "../board/types.js" */
/** @import { Command, Game, Reply } from "../play/types.js" */
/** @import { PuzzleGame, Report } from "./types.js" */

export const RETRY_MS = 1500;

/** @type {(position: Position, move: string) => Position} */
export const after = (position, move) => autoplayed(applyMove(position, move));

/**
 * What is left to send after an answer. Once a move from elsewhere has got in first, the moves
 * that wait do not follow, but giving up does.
 * @param {Command[]} rest
 * @param {Game} game
 * @param {boolean} refused
 */
function stillDue(rest, { final, version }, refused) {
  if (final) return [];
  if (!refused) return rest;
  return rest.filter((each) => each.do === "resign").map((each) => ({ ...each, version }));
}

/**
 * One game of a puzzle. Only the server can judge a move, so each is kept in the browser until it
 * has been answered, and no reload takes it back.
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(reachable: boolean) => void} onReach
 * @property {() => void} onGone
 */
export class Attempt {
  #link;
  #key;
  #listener;
  #sending = false;
  #asking = false;

  /**
   * @param {PuzzleGame} game
   * @param {Report | null} report
   * @param {Listener} listener
   */
  constructor(game, report, listener) {
    this.game = game;
    /** What the server says of the game once it is final. */
    this.result = game.final ? report : null;
    this.#listener = listener;
    this.#key = `puzzle:${game.id}`;
    /** @type {Command[]} */
    this.waiting = read(this.#key) ?? [];
    this.#link = new Link(game.id, {
      // While a command waits, its own answer brings the news.
      onNews: (reply) => this.waiting.length || this.#take(reply),
      onDrop: () => {},
      onReach: listener.onReach,
    });
    this.#send();
  }

  /** The waiting moves, if they follow from the server's position. */
  get #ahead() {
    const follows = !this.game.final && this.waiting[0]?.version === this.game.version;
    return follows ? this.waiting.flatMap(({ move }) => move ?? []) : [];
  }

  /** @returns {Position} */
  get position() {
    return this.#ahead.reduce(after, this.game);
  }

  get moves() {
    return this.game.moves + this.#ahead.length;
  }

  get takesMoves() {
    const { game, waiting } = this;
    return !game.final && waiting.length === this.#ahead.length && this.moves < game.puzzle.moves;
  }

  /** @param {{do: string, move?: string}} action */
  request(action) {
    const version = (this.waiting.at(-1)?.version ?? this.game.version - 1) + 1;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.#keep([...this.waiting, { id, version, ...action }]);
    this.#send();
  }

  /** Catches up with another tab or device, for a page whose socket is blocked. */
  async refresh() {
    const reply = await this.#link.get();
    if (reply && !this.waiting.length) this.#take(reply);
  }

  close() {
    this.#link.close();
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.waiting.length && !this.#link.closed) {
      const [oldest] = this.waiting;
      const reply = await this.#link.ask(oldest);
      if (reply && isAnswer(reply)) {
        if (reply.game) this.#keep(stillDue(this.waiting.slice(1), reply.game, !!reply.error));
        this.#take(reply);
      } else {
        keepIfStillWaiting(() => this.waiting.includes(oldest));
        await sleep(RETRY_MS);
      }
    }
    this.#sending = false;
  }

  /** @param {Reply} reply */
  #take(reply) {
    if (this.#link.closed || !isAnswer(reply)) return;
    const game = /** @type {PuzzleGame | null | undefined} */ (reply.game);
    if (!game) {
      this.close();
      return this.#listener.onGone();
    }
    if (game.version >= this.game.version) this.game = game;
    this.#listener.onChange();
    if (this.game.final) this.#askResult();
  }

  async #askResult() {
    if (this.result || this.#asking) return;
    this.#asking = true;
    while (!this.result && !this.#link.closed) {
      const reply = await this.#link.get("/puzzle");
      if (reply?.solution) this.result = reply;
      if (isAnswer(reply)) this.#take(reply);
      else await sleep(RETRY_MS);
    }
  }

  /** @param {Command[]} waiting */
  #keep(waiting) {
    this.waiting = waiting;
    if (waiting.length) write(this.#key, waiting);
    else remove(this.#key);
  }
}
