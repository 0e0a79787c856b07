import { positionText } from "../board/text.js";
import { getJson } from "../http.js";
import { keys, OLD_LISTS, read, remove, watchLogout, write } from "../storage.js";
import { bodyOf } from "./link.js";
import { foresee } from "./outlook.js";

/** @import { Action, Base, Command, Intent, Snapshot } from "./types.js" */

const FETCH_PATIENCE_MS = 5000;

/** Not randomUUID, which plain HTTP lacks. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @type {(one: Base, other: Base) => number} */
const compare = (one, other) => one.done - other.done || one.revision - other.revision;

/** @type {(one: Snapshot, other: Snapshot) => boolean} */
export const looksSame = (one, other) => positionText(one.game) === positionText(other.game);

/**
 * One game in this browser: the base that the server has confirmed, and the queue that it has not.
 *
 * Tabs share both with no lock. Each action has a key of its own, so no tab overwrites another's.
 * Any tab may send the oldest, since the server applies an id once. Of two bases, the one that is
 * further on wins.
 */
export class Outbox {
  /** Oldest first. @type {Intent[]} */
  queue = [];
  /** @type {Snapshot | null} */
  #view = null;

  /** @param {string} id The game, if this browser has it. */
  static stored(id) {
    const base = read(`game:${id}`);
    return base ? new Outbox(base) : null;
  }

  /** @param {string} id The game, if the server can be reached and has it for this player. */
  static async fetched(id) {
    const hasLeft = watchLogout();
    const signal = AbortSignal.timeout(FETCH_PATIENCE_MS);
    const now = await bodyOf(getJson(`/api/games/${id}/line`, { signal }));
    return now?.game && !hasLeft() ? Outbox.of(now) : null;
  }

  /** @param {Snapshot & Pick<Base, "spare" | "offTable">} snapshot What the server has just said. */
  static of({ game, line, spare, offTable = !!read(`${OLD_LISTS.offTable}:${game.id}`) }) {
    const outbox =
      Outbox.stored(game.id) ??
      new Outbox({ game, line, spare, offTable, done: 0, revision: 0, at: Date.now() });
    if (!spare && !outbox.queue.length && game.version >= outbox.base.game.version) {
      outbox.rebase({ game, line });
    }
    outbox.#takeOldLists();
    return outbox;
  }

  /** @param {Base} base */
  constructor(base) {
    this.id = base.game.id;
    this.base = base;
    this.merge();
  }

  /** Whether the server has anything still to hear. */
  get waiting() {
    return this.queue.length > 0 || !!this.base.spare;
  }

  /** The game as the player has left it. */
  get view() {
    this.#view ??= this.playedOn(this.base);
    return this.#view;
  }

  /** When it was last played or opened here. */
  get touchedAt() {
    return Math.max(this.base.at, this.queue.at(-1)?.at ?? 0);
  }

  /** @param {Snapshot} start */
  playedOn(start) {
    return this.queue.reduce((snapshot, intent) => {
      const isDue = !intent.command || intent.command.version === snapshot.game.version;
      return (isDue && foresee(snapshot, intent)) || snapshot;
    }, start);
  }

  /** Takes in what other tabs have written, and says whether there was anything. */
  merge() {
    const [base, length] = [this.base, this.queue.length];
    /** @type {Base | null} */
    const theirs = read(`game:${this.id}`);
    const lead = theirs ? compare(theirs, base) : -1;
    if (theirs && lead > 0) this.base = theirs;
    else if (lead < 0) write(`game:${this.id}`, base);
    const known = new Map(this.queue.map((intent) => [this.#key(intent), intent]));
    for (const key of keys(`move:${this.id}:`)) {
      const intent = known.get(key) ?? read(key);
      if (intent) known.set(key, intent);
    }
    this.queue = [...known.values()].sort((one, other) => one.at - other.at);
    this.#dropSettled();
    const changed = this.base !== base || this.queue.length !== length;
    if (changed) this.#view = null;
    return changed;
  }

  /**
   * @param {Action & Partial<Intent>} action
   * @param {number} [at] Only to put it somewhere other than last.
   */
  add(action, at = Math.max(Date.now(), (this.queue.at(-1)?.at ?? this.base.done) + 1)) {
    const intent = { id: newId(), ...action, at };
    const isLast = at > (this.queue.at(-1)?.at ?? 0);
    write(this.#key(intent), intent);
    this.queue = [...this.queue, intent].sort((one, other) => one.at - other.at);
    this.#view = this.#view && isLast && !intent.command ? foresee(this.#view, intent) : null;
  }

  /**
   * Makes this the base, and takes the actions up to `last` out of the queue.
   * @param {Snapshot} snapshot
   * @param {Intent} [last]
   */
  rebase({ game, line }, last) {
    const { offTable, revision } = this.base;
    const done = last?.at ?? this.base.done;
    this.base = { game, line, offTable, done, revision: revision + 1, at: Date.now() };
    write(`game:${this.id}`, this.base);
    this.#dropSettled();
    // A long queue takes time to replay, and one answer that was foreseen changes nothing.
    if (
      !last ||
      this.#view?.game.version !== game.version + this.queue.length ||
      !this.queue.length
    ) {
      this.#view = null;
    }
  }

  /** The server knows no such game of this player. Waiting moves stay, in case they log in again. */
  markGone() {
    this.base = { ...this.base, revision: this.base.revision + 1, gone: true };
    write(`game:${this.id}`, this.base);
  }

  #dropSettled() {
    const isSettled = (/** @type {Intent} */ { at }) => at <= this.base.done;
    for (const intent of this.queue.filter(isSettled)) remove(this.#key(intent));
    this.queue = this.queue.filter((intent) => !isSettled(intent));
  }

  /** @param {Intent} intent */
  #key({ id }) {
    return `move:${this.id}:${id}`;
  }

  /** The table's old list holds actions, hints among them. The other holds finished commands. */
  #takeOldLists() {
    /** @type {Intent[]} */
    const actions = read(`${OLD_LISTS.table}:${this.id}`) ?? [];
    /** @type {Command[]} */
    const commands = read(`${OLD_LISTS.offTable}:${this.id}`) ?? [];
    for (const intent of [...actions, ...commands.map((command) => ({ ...command, command }))]) {
      const isHelp = intent.do === "hint" || intent.do === "rewind";
      if (!isHelp && !this.queue.some(({ id }) => id === intent.id)) this.add(intent);
    }
    for (const list of Object.values(OLD_LISTS)) remove(`${list}:${this.id}`);
  }
}
