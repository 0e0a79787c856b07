import { find, findAll } from "../dom.js";

/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */

/**
 * What a part's script gets in its `start`, which may return a function to call at each change.
 * @typedef {object} Context
 * @property {Session} session
 * @property {Table} table
 * @property {AbortSignal} signal Aborts when the game leaves the table.
 */

/**
 * What features add to one game's table: its part, and once it can be reviewed, every offer.
 * Each waits in a <template>, so its styles and script are fetched only when they are needed.
 */
export class Parts {
  #stop = new AbortController();
  #offered = false;
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {Session} session
   * @param {Table} table
   */
  constructor(session, table) {
    this.context = { session, table, signal: this.#stop.signal };
    this.kind = session.game.kind;
    this.#add(`[data-part="${session.game.part ?? this.kind}"]`);
  }

  show() {
    const { final, sealed } = this.context.session.game;
    if (final && !sealed && !this.#offered) {
      this.#offered = true;
      this.#add("[data-offer]");
    }
    for (const listener of this.#listeners) listener();
  }

  close() {
    this.#stop.abort();
  }

  /** @param {string} selector */
  #add(selector) {
    for (const part of findAll(selector, HTMLTemplateElement))
      this.#start(part).catch(console.warn);
  }

  /** @param {HTMLTemplateElement} part */
  async #start(part) {
    const { signal } = this.context;
    const copy = document.importNode(part.content, true);
    const script = copy.querySelector("script");
    script?.remove();
    const elements = findAll("*", HTMLElement, copy).filter((each) => each.parentNode === copy);
    const styles = findAll("link", HTMLLinkElement, copy).map(loaded);
    for (const element of elements) {
      const { slot } = element.dataset;
      element.classList.add("unready");
      find(slot ? `#${slot}-slot` : "main").append(element);
      signal.addEventListener("abort", () => element.remove());
    }
    const [module] = await Promise.all([script && import(script.src), ...styles]);
    if (signal.aborted) return;
    const listener = module?.start(this.context);
    if (listener) this.#listeners.push(listener);
    listener?.();
    for (const element of elements) element.classList.remove("unready");
  }
}

/** @param {HTMLLinkElement} link */
const loaded = (link) =>
  new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
