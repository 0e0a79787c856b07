import { getJson, postJson } from "../http.js";
import { Socket } from "../socket.js";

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
  #socket;
  /** Who waits on the socket, by command id or "presence". @type {Map<string, (reply: Reply | null) => void>} */
  #waiting = new Map();
  closed = false;

  /**
   * @param {string} id
   * @param {Listener} [listener] Without one, it opens no socket.
   */
  constructor(id, listener) {
    this.id = id;
    this.listener = listener;
    this.#socket = new Socket(`/ws/games/${id}`, {
      onMessage: (reply) => this.#receive(reply),
      onDrop: () => {
        this.#stopWaiting();
        listener?.onDrop();
      },
    });
    this.connect();
  }

  /** Opens the socket, unless it is open or opening. */
  connect() {
    if (this.listener && !this.closed) this.#socket.open();
  }

  close() {
    this.closed = true;
    this.#socket.close();
    this.#stopWaiting();
  }

  /**
   * Sends a message, over HTTP if the socket fails. The reply is null if none came.
   * @param {Partial<Command> & {type?: string, visible?: boolean}} message
   */
  async ask(message) {
    const slow = message.do === "hint" || message.do === "rewind";
    const heard = this.#socket.isOpen ? await this.#askSocket(message, slow) : null;
    if (this.closed) return heard;
    const patience = slow ? SOLVER_PATIENCE_MS : HTTP_PATIENCE_MS;
    const reply = heard ?? (await post(`/api/games/${this.id}/commands`, message, patience));
    if (!this.closed) this.listener?.onReach(isAnswer(reply));
    return reply;
  }

  /** @param {string} path After the game's own address. */
  get(path = "") {
    const signal = AbortSignal.timeout(SOLVER_PATIENCE_MS);
    return bodyOf(getJson(`/api/games/${this.id}${path}`, { signal }));
  }

  /**
   * @param {{id?: string}} message
   * @param {boolean} slow
   * @returns {Promise<Reply | null>}
   */
  #askSocket(message, slow) {
    return new Promise((resolve) => {
      const key = message.id ?? "presence";
      const timer = setTimeout(() => this.#socket.drop(), slow ? SOLVER_PATIENCE_MS : PATIENCE_MS);
      // Heartbeats have no id, so one answer serves all that wait.
      const earlier = this.#waiting.get(key);
      this.#waiting.set(key, (reply) => {
        clearTimeout(timer);
        this.#waiting.delete(key);
        earlier?.(reply);
        resolve(reply);
      });
      this.#socket.send(message);
    });
  }

  /** @param {Reply} reply */
  #receive(reply) {
    const pulse = reply.type === "presence" || reply.error;
    const waiter = this.#waiting.get(reply.reply_to ?? (pulse ? "presence" : ""));
    if (waiter) return waiter(reply);
    if (reply.type === "moved") return; // A short reply means nothing without its command.
    this.listener?.onReach(isAnswer(reply));
    this.listener?.onNews(reply);
  }

  #stopWaiting() {
    for (const waiter of this.#waiting.values()) waiter(null);
  }
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Reply | null>}
 */
export function post(path, body, patience = HTTP_PATIENCE_MS) {
  return bodyOf(postJson(path, body, { signal: AbortSignal.timeout(patience), keepalive: true }));
}

/**
 * The server's own words, or null for silence, a proxy's error page or a station's login page.
 * @param {Promise<{status: number, body: any}>} request
 */
export function bodyOf(request) {
  return request.then(
    ({ status, body }) => (status < 500 && (status < 400 || body?.error?.code) ? body : null),
    () => null,
  );
}
