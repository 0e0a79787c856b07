import { getJson } from "../http.js";
import { Socket } from "../socket.js";

/** @import { Race } from "./types.js" */

const POLL_MS = 2000;

/**
 * A race's state as it changes: over a socket, or by asking while there is none.
 * @typedef {object} Listener
 * @property {(race: Race) => void} onState
 * @property {(reachable: boolean) => void} [onReach]
 * @property {() => void} [onGone]
 */
export class Feed {
  /** @type {number | null} */
  #followed = null;
  #greeted = false;
  #heard = 0;
  #asking = false;

  /**
   * @param {string} id
   * @param {Listener} listener
   * @param {AbortSignal} [signal] Stops it.
   */
  constructor(id, listener, signal) {
    this.id = id;
    this.listener = listener;
    this.signal = signal;
    this.socket = new Socket(`/ws/races/${id}`, {
      onMessage: (race) => this.#hear(race),
      onDrop: () => {
        this.#greeted = false;
      },
    });
    const timer = setInterval(() => this.#greeted || this.ask(), POLL_MS);
    // A socket can die without a word while a phone sleeps or changes network.
    document.addEventListener("visibilitychange", () => document.hidden || this.#renew(), {
      signal,
    });
    addEventListener("online", () => this.#renew(), { signal });
    signal?.addEventListener("abort", () => {
      clearInterval(timer);
      this.socket.close();
    });
    this.socket.open();
  }

  /** @param {number | null} seat Whose board to be sent. */
  follow(seat) {
    this.#followed = seat;
    if (this.#greeted) this.socket.send({ follow: seat });
    else this.ask();
  }

  async ask() {
    if (this.#asking) return;
    this.#asking = true;
    const heard = this.#heard;
    const address = `/api/races/${this.id}?follow=${this.#followed ?? ""}`;
    const reply = await getJson(address, { signal: AbortSignal.timeout(10_000) }).catch(() => null);
    this.#asking = false;
    if (this.signal?.aborted || heard !== this.#heard) return;
    this.listener.onReach?.(reply?.status === 200);
    if (reply?.status === 200) this.listener.onState(reply.body);
    else if (reply?.body?.error?.code === "not_found") this.listener.onGone?.();
  }

  /** @param {Race} race */
  #hear(race) {
    this.#heard++;
    if (!this.#greeted && this.#followed !== null) this.socket.send({ follow: this.#followed });
    this.#greeted = true;
    this.listener.onReach?.(true);
    this.listener.onState(race);
  }

  #renew() {
    this.socket.drop();
    this.socket.open();
  }
}
