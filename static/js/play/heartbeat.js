/** @import { Session } from "./session.js" */

const BEAT_MS = 5000;
const RETRY_MS = 1500;

/** Tells the server when the game is on screen, and catches changes that no message announced. */
export class Heartbeat {
  #timer = 0;
  #stop = new AbortController();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const { signal } = this.#stop;
    const wake = () => {
      if (!document.hidden) session.link.connect();
      this.beat();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    this.rest();
  }

  /** Puts the next beat off: an answered command has done its job. */
  rest(ms = BEAT_MS) {
    clearTimeout(this.#timer);
    if (!this.#stop.signal.aborted) this.#timer = setTimeout(() => this.beatIfVisible(), ms);
  }

  beatIfVisible() {
    // A socket answers in order, so a beat behind a slow hint would look like a dead line.
    if (this.session.busy) this.rest();
    else if (!document.hidden) this.beat();
  }

  async beat() {
    const { session } = this;
    if (session.game.final || this.#stop.signal.aborted) return;
    clearTimeout(this.#timer);
    const reply = await session.link.ask({ type: "presence", visible: !document.hidden });
    this.rest(reply?.type === "presence" ? BEAT_MS : RETRY_MS);
    if (reply?.type === "presence") session.takePulse(reply);
    else if (reply) session.takeNews(reply);
  }

  stop() {
    this.#stop.abort();
    clearTimeout(this.#timer);
  }
}
