import { Line } from "../../game/line.js";

/** @import { Replay } from "../../game/replay.js" */

/** A replay's main line, and the one departure from it that is being explored. */
export class Variation {
  #main;
  /** The index at which the replay leaves the main line, if it does. @type {number | null} */
  fork = null;
  /** The move that the main line has there. @type {string | undefined} */
  #instead;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.#main = replay.line;
  }

  /** Whether the replay has left a main line that there is to go back to. */
  get departs() {
    return this.fork !== null && this.#main.moves.length > 0;
  }

  /** Whether the replay has stepped back to before the move that it departs with. */
  get isUndone() {
    return !!this.#instead && this.replay.index < (this.fork ?? 0);
  }

  /**
   * @param {Line} line
   * @param {number} index
   */
  load(line, index) {
    this.#main = line;
    this.fork = null;
    this.replay.load(line, index);
  }

  /**
   * Plays a move and its autoplay, and stays on a line that has that move next.
   * @param {string[]} moves
   */
  play(moves) {
    const { replay } = this;
    if (replay.index === this.fork && moves[0] === this.#instead) this.rejoin();
    if (moves[0] === replay.step?.move) return replay.go(replay.index + 1);
    this.branch(moves);
    replay.walk("last");
  }

  /** @param {string[]} moves They take the place of all that follows the position on show. */
  branch(moves) {
    const { replay } = this;
    if (this.fork === null || replay.index < this.fork)
      [this.fork, this.#instead] = [replay.index, replay.step?.move];
    replay.load(new Line(replay.line.start, [...replay.movesPlayed, ...moves]), replay.index);
  }

  /** Goes back to the main line, no further along it than where it was left. */
  rejoin() {
    const { index } = this.replay;
    this.load(this.#main, Math.min(index, this.fork ?? index));
  }
}
