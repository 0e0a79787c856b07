/**
 * A socket of this site that opens again by itself whenever it closes.
 * @typedef {object} Listener
 * @property {(message: any) => void} onMessage
 * @property {() => void} [onDrop] It closed, or did not open.
 */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.url = location.origin.replace("http", "ws") + path;
    this.listener = listener;
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Opens it now, unless it is open or opening. */
  open() {
    clearTimeout(this.#retry);
    if (this.#socket) return;
    try {
      this.#socket = new WebSocket(this.url);
    } catch {
      return; // Some browsers refuse a blocked socket outright. Every page can do without.
    }
    this.#socket.onclose = () => this.drop();
    this.#socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.listener.onMessage(JSON.parse(data));
    };
  }

  /** @param {object} message */
  send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** Closes it until `open` is called. */
  close() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** Gives up on this connection, and tries another after a while. */
  drop() {
    this.close();
    // Spread out, so that a restarted server is not met by every player at once.
    const wait = Math.min(500 * 2 ** this.#failures++, 20_000) * (1 + Math.random());
    this.#retry = setTimeout(() => this.open(), wait);
    this.listener.onDrop?.();
  }
}
