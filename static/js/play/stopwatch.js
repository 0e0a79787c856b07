import { read, write } from "../storage.js";

/** @import { Game } from "../game/types.js" */

/** The clock as this browser has counted it, which outlasts the network and a reload. */
export class Stopwatch {
  #ms = 0;
  /** When it began to run from `#ms`. @type {number | null} */
  #since = null;

  /** @param {Game} game */
  constructor({ id, final, can_pause }) {
    this.key = `clock:${id}`;
    this.neverStops = !final && !can_pause;
    this.load();
  }

  get ms() {
    return Math.floor(this.#ms + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {boolean} running */
  run(running) {
    if (running !== (this.#since !== null)) this.#set(this.ms, running);
  }

  /** @param {number} ms Another count of the same clock. The highest stands. */
  raise(ms) {
    if (ms > this.ms) this.#set(ms, this.#since !== null);
  }

  /** @param {number} ms */
  stopAt(ms) {
    this.#set(ms, false);
  }

  load() {
    const saved = read(this.key);
    if (saved) this.raise(saved.ms + (this.neverStops ? Date.now() - saved.at : 0));
  }

  save() {
    this.load();
    write(this.key, { ms: this.ms, at: Date.now() });
  }

  /** @type {(ms: number, running: boolean) => void} */
  #set(ms, running) {
    this.#ms = ms;
    this.#since = running ? performance.now() : null;
  }
}
