// The strip that sets the player's cards home against the sender's at the same time on the clock.
import { find, findAll } from "../dom.js";
import { cardsHome } from "../game/rules.js";
import { getJson } from "../http.js";
import { showFacts } from "../play/facts.js";
import { featurePreference, onPreference } from "../preferences.js";

/** @import { Session } from "../play/session.js" */
/** @typedef {{name: string, trail: [ms: number, home: number][]}} Trail */

const showsGhost = featurePreference("ghost", true);

const TICK_MS = 250;
const RETRY_MS = 10_000;

export class Ghost {
  #strip = find("#ghost");
  #switch = find("#ghost-switch", HTMLInputElement);
  /** Undefined until the server answers, and null if the sender's game is gone. @type {Trail | null | undefined} */
  #sender;

  /**
   * @param {Session} session
   * @param {string} challenge
   * @param {AbortSignal} signal
   */
  constructor(session, challenge, signal) {
    this.session = session;
    this.signal = signal;
    const timer = setInterval(() => this.show(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    this.#switch.addEventListener("change", () => showsGhost.set(this.#switch.checked));
    find("button", HTMLElement, this.#strip).addEventListener("click", () => {
      showsGhost.set(false);
    });
    onPreference(() => this.show());
    this.#fetch(`/api/challenges/${challenge}/ghost`);
  }

  show() {
    if (this.signal.aborted) return;
    const { clockMs, outlook } = this.session;
    const yours = cardsHome(outlook.position);
    const theirs = this.#sender?.trail.findLast(([ms]) => ms <= clockMs)?.[1];
    this.#switch.checked = showsGhost.get();
    this.#strip.hidden = !showsGhost.get() || this.#sender === null;
    showFacts({ ghostYours: yours, ghostName: this.#sender?.name, ghostHome: theirs ?? "–" });
    for (const [side, bar] of findAll("i", HTMLElement, this.#strip).entries()) {
      bar.style.setProperty("--home", String([yours, theirs][side] ?? 0));
    }
  }

  /** @param {string} path */
  async #fetch(path) {
    const reply = await getJson(path, { signal: this.signal }).catch(() => null);
    if (reply && reply.status < 500) this.#sender = reply.body?.ghost ?? null;
    else if (!this.signal.aborted) setTimeout(() => this.#fetch(path), RETRY_MS);
    this.show();
  }
}
