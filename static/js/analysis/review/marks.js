import { gameAddress } from "../bookmark.js";

/** Numbers of this game's moves, which the tab remembers through a reload. */
export class Marks {
  /** @type {Set<number>} */
  #numbers = new Set();
  #key;

  /** @param {string} name */
  constructor(name) {
    this.#key = `${name}:${gameAddress()}`;
    try {
      this.#numbers = new Set(JSON.parse(sessionStorage.getItem(this.#key) ?? "[]"));
    } catch {} // storage may be blocked
  }

  /** @param {number} number */
  has(number) {
    return this.#numbers.has(number);
  }

  /** @param {number} number */
  add(number) {
    this.#numbers.add(number);
    try {
      sessionStorage.setItem(this.#key, JSON.stringify([...this.#numbers]));
    } catch {}
  }
}
