import { sleep } from "../clock.js";
import { getJson, postJson } from "../http.js";

/** @import { Command, Reply } from "./types.js" */

/** A socket that is silent for this long after a message is taken to be dead. */
const PATIENCE_MS = 3000;
const HTTP_PATIENCE_MS = 8000;
const SOLVER_PATIENCE_MS = 12_000;

/** @param {Reply | null} reply */
export const isAnswer = (reply) =>
  !!reply && !["unavailable", "rate_limited"].includes(reply.error?.code ?? "");

/**
 * One game's line to the server: its socket while that is open, and HTTP otherwise.
 * @typedef {object} Listener
 * @property {(reply: Reply) => void} onNews A message that answers nothing.
 * @property {() => void} onDrop The socket closed, or did not open.
 * @property {(reachable: boolean) => void} onReach
 */
export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** Who waits on the socket, by command id or "presence". @type {Map<string, (reply: Reply | null) => void>} */
  #waiting = new Map();
  #failures = 0;
  #retry = 0;
  #closed = false;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.id = id;
    this.listener = listener;
    this.connect();
  }

  /** Opens the socket, unless it is open or opening. */
  connect() {
    clearTimeout(this.#retry);
    if (this.#socket || this.#closed) return;
    try {
      const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/games/${this.id}`);
      socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
      socket.onclose = () => this.#drop();
      this.#socket = socket;
    } catch {
      // Some browsers refuse a blocked socket outright. HTTP carries the game instead.
    }
  }

  close() {
    this.#closed = true;
    this.#drop();
  }

  /**
   * Sends a command until it is answered. Its id keeps it from being applied twice.
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  async deliver(command) {
    for (let tries = 0; !this.#closed; tries++) {
      const reply = await this.ask(command);
      if (reply && isAnswer(reply)) return reply;
      await sleep(reply ? 1000 : Math.min(tries * 300, 2000));
    }
    return new Promise(() => {});
  }

  /**
   * Sends a message once. The reply is null if none came.
   * @param {Partial<Command> & {type?: string, visible?: boolean}} message
   */
  async ask(message) {
    const slow = message.do === "hint" || message.do === "rewind";
    const open = this.#socket?.readyState === WebSocket.OPEN;
    const reply = await (open ? this.#askSocket(message, slow) : this.#post(message, slow));
    // A dead socket says nothing about the server, so HTTP gets its turn first.
    if (!this.#closed && (reply || !open)) this.listener.onReach(isAnswer(reply));
    return reply;
  }

  /** @param {string} path After the game's own address. */
  get(path = "") {
    const signal = AbortSignal.timeout(SOLVER_PATIENCE_MS);
    return bodyOf(getJson(`/api/games/${this.id}${path}`, { signal }));
  }

  /**
   * @param {object} message
   * @param {boolean} slow
   */
  #post(message, slow) {
    const signal = AbortSignal.timeout(slow ? SOLVER_PATIENCE_MS : HTTP_PATIENCE_MS);
    return bodyOf(postJson(`/api/games/${this.id}/commands`, message, { signal, keepalive: true }));
  }

  /**
   * @param {{id?: string}} message
   * @param {boolean} slow
   * @returns {Promise<Reply | null>}
   */
  #askSocket(message, slow) {
    return new Promise((resolve) => {
      const key = message.id ?? "presence";
      const timer = setTimeout(() => this.#drop(), slow ? SOLVER_PATIENCE_MS : PATIENCE_MS);
      this.#waiting.get(key)?.(null);
      this.#waiting.set(key, (reply) => {
        clearTimeout(timer);
        this.#waiting.delete(key);
        resolve(reply);
      });
      this.#socket?.send(JSON.stringify(message));
    });
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.#failures = 0;
    const pulse = reply.type === "presence" || reply.error;
    const waiter = this.#waiting.get(reply.reply_to ?? (pulse ? "presence" : ""));
    if (waiter) return waiter(reply);
    this.listener.onReach(isAnswer(reply));
    this.listener.onNews(reply);
  }

  #drop() {
    const socket = this.#socket;
    this.#socket = null;
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    for (const waiter of this.#waiting.values()) waiter(null);
    if (this.#closed) return;
    // Spread out, so that a restarted server is not met by every player at once.
    const wait = Math.min(500 * 2 ** this.#failures++, 20_000) * (1 + Math.random());
    this.#retry = setTimeout(() => this.connect(), wait);
    this.listener.onDrop();
  }
}

/**
 * The server's own words, or null for silence or for a proxy's error page.
 * @param {Promise<{status: number, body: any}>} request
 */
export function bodyOf(request) {
  return request.then(
    ({ status, body }) => (status < 500 && (status < 400 || body?.error?.code) ? body : null),
    () => null,
  );
}
