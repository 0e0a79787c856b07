import { positionText } from "../board/text.js";
import { sleep } from "../clock.js";
import { findAll } from "../dom.js";
import { featurePreference, preference } from "../preferences.js";
import { showFacts } from "./facts.js";

/** @import { Position } from "../board/types.js" */
/** @import { Session } from "./session.js" */
/** @import { Verdict } from "../game/types.js" */

/** A link in the welcome may name the preference that counts how far its player has followed it. */
const hasFollowedWelcome = () =>
  findAll("[data-progress]").some(({ dataset }) =>
    featurePreference(dataset.progress ?? "", 0).get(),
  );

/** What one game's page volunteers: the "still winnable" light, and one notice at a time. */
export class Advice {
  /** The solver's verdicts so far, by position. @type {Map<string, Verdict>} */
  #verdicts = new Map();
  #dismissed = new Set();
  #notice = "";
  #asking = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /**
   * @param {Verdict} verdict
   * @param {Position} position The one that the player asked about.
   */
  learn(verdict, position) {
    this.#verdicts.set(positionText(position), verdict);
    this.#dismissed.clear();
    this.show();
  }

  dismiss() {
    this.#dismissed.add(this.#notice);
    this.show();
  }

  show() {
    const { game, kind, outlook, busy, reachable, awaited } = this.session;
    const verdict = this.#verdicts.get(positionText(outlook.position));
    const playing = game.status === "playing" && !awaited;
    const hopeless = game.winnable === false;
    const notices = {
      deadEnd: game.dead_end && (!busy || (reachable && this.#notice === "deadEnd")),
      hopeless: hopeless && (!outlook.moves || verdict === "unwinnable"),
      noWin: verdict === "unwinnable" && !hopeless,
      welcome: !(kind.label || game.ranked) && !preference("seen_rules") && !hasFollowedWelcome(),
    };
    // A notice that was dismissed may speak again once its cause has gone and come back.
    if (!game.dead_end) this.#dismissed.delete("deadEnd");
    if (verdict === "winnable") this.#dismissed.delete("noWin");
    const due = Object.entries(notices).find(([name, on]) => on && !this.#dismissed.has(name));
    this.#notice = (playing && due?.[0]) || "";
    showFacts({
      ...Object.fromEntries(Object.keys(notices).map((name) => [name, name === this.#notice])),
      notice: this.#notice,
      rewindable: !game.final && !hopeless,
      offerRewind: !hopeless && ["deadEnd", "noWin"].includes(this.#notice),
      offerResign: kind.refused.undo && this.#notice === "deadEnd",
      light: game.light && playing,
      checking: !verdict && reachable,
      winnable: verdict === "winnable",
      unwinnable: verdict === "unwinnable",
      unknown: verdict ? verdict === "unknown" : !reachable,
    });
    if (game.light && playing && !verdict && !busy) this.#ask();
  }

  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    const { game, link } = this.session;
    const reply = await link.get("/verdict");
    const answered = reply?.verdict && reply.version === game.version;
    if (answered) this.#verdicts.set(positionText(game), reply.verdict);
    else if (game.version === this.session.game.version) await sleep(2000);
    this.#asking = false;
    if (!this.session.closed) this.show();
  }
}
