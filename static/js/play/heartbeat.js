/** @import { Session } from "./session.js" */
/** @import { Pulse } from "../game/types.js" */

const BEAT_MS = 5000;
const RETRY_MS = 1500;

/** Tells the server when the game is on screen, and catches changes that no message announced. */
export class Heartbeat {
  #timer = 0;
  #stopped = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.rest();
  }

  /** Puts the next beat off: an answered command has done its job. */
  rest(ms = BEAT_MS) {
    clearTimeout(this.#timer);
    if (this.#stopped) return;
    this.session.saveClock();
    this.#timer = setTimeout(() => this.beatIfVisible(), ms);
  }

  beatIfVisible() {
    if (this.session.onScreen) this.beat();
  }

  async beat() {
    const { session } = this;
    // It would overtake waiting moves with a later clock, or look dead behind a slow hint.
    if (session.busy) return this.rest();
    // A final game has no clock to drive, but its page should still learn that the network is back.
    if (this.#stopped || (session.game.final && session.reachable)) return;
    this.rest();
    const message = { type: "presence", visible: session.onScreen, clock_ms: session.clockMs };
    const reply = await session.link.ask(message);
    this.rest(reply?.type === "presence" ? BEAT_MS : RETRY_MS);
    if (reply?.type === "presence") session.takePulse(/** @type {Pulse} */ (reply));
    else if (reply) session.takeNews(reply);
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }
}
