import { isAnswer } from "../game/link.js";
import { newId } from "../game/outbox.js";
import { gettext } from "../i18n.js";
import { read, remove, write } from "../storage.js";

/** @import { Session } from "./session.js" */
/** @import { Action } from "../game/types.js" */

/** @param {Action} action Whether only the solver can answer it. */
export const needsSolver = ({ do: name, on }) =>
  name === "hint" || name === "rewind" || (name === "light" && !!on);

/**
 * Asks the solver for a hint, a rewind or the light. These mark the game assisted, so they are
 * never queued: each is answered now, or not at all.
 */
export class Help {
  /** What has been asked for, until it is answered. @type {Action | null} */
  wanted = null;
  /** Whether it has been sent, and so can no longer be called off. */
  sent = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.key = `asked:${session.outbox.id}`;
  }

  /** @param {Action} action */
  async ask(action) {
    const { session } = this;
    if (this.sent) return;
    if (!session.reachable) return this.#refuse(action);
    this.wanted = action;
    session.publish();
    await session.sender.send();
    if (this.wanted !== action || session.closed) return;
    this.sent = true;
    let outcome = await this.#send(action);
    // Another tab may have got in first. The help still fits if the cards have not moved.
    if (outcome === "again") outcome = await this.#send(action);
    this.wanted = null;
    this.sent = false;
    session.resume();
  }

  /** @param {boolean} [tell] Say that the network is why. */
  callOff(tell = false) {
    if (this.sent || !this.wanted) return;
    if (tell) this.#refuse(this.wanted);
    this.wanted = null;
  }

  /** Shows a hint that the server gave, and whose answer was lost on the way. */
  async recover() {
    const asked = read(this.key);
    if (!asked || this.sent) return;
    // No game has this version, so the server repeats a stored hint and makes no new one.
    const reply = await this.session.link.ask({ id: asked.id, version: -1, do: "hint" });
    if (!isAnswer(reply) || read(this.key)?.id !== asked.id) return;
    // While the game stands as it did, the solver may still be at work on the request.
    if (!reply?.hint && reply?.game?.version === asked.game.version) return;
    remove(this.key);
    if (reply?.hint) this.session.watcher.onHint(reply.hint, asked.game);
  }

  /** @param {Action} action */
  async #send(action) {
    const { session } = this;
    const { game, line } = session.outbox.base;
    const id = newId();
    if (action.do === "hint") write(this.key, { id, game });
    const reply = await session.link.ask({ ...action, id, version: game.version });
    if (!reply || !isAnswer(reply)) return this.#refuse(action);
    remove(this.key);
    if (session.closed) return;
    if (reply.error?.code === "stale") {
      await session.refresh();
      const now = session.outbox.base;
      if (!session.outbox.waiting && now.line.cursor === line.cursor) return "again";
    }
    if (reply.error) return session.watcher.onRefusal(reply.error);
    session.outbox.merge();
    if (action.do === "rewind") await session.refresh();
    else if (
      reply.game?.version === game.version + 1 &&
      session.outbox.base.game.version === game.version
    ) {
      session.outbox.rebase({ game: reply.game, line });
    }
    if (reply.hint) session.watcher.onHint(reply.hint, game);
  }

  /** @param {Action} action */
  #refuse(action) {
    const message =
      action.do === "hint"
        ? gettext("Hints need the network.")
        : gettext("The solver needs the network.");
    this.session.watcher.onRefusal({ code: "unavailable", message });
  }
}
