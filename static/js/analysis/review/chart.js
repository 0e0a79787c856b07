import { create } from "../../dom.js";
import { gettext, interpolate } from "../../i18n.js";
import { outlookWords } from "../verdicts.js";

/** @import { Review } from "../types.js" */

/** Moves to win across a game. The list of moves gives the same figures as text. */
export class OutlookChart {
  #cursor = shape("line", { class: "cursor", y1: "0", y2: "100%" });
  #outlooks;
  #top;

  /**
   * @param {HTMLElement} element
   * @param {Review} review
   * @param {(played: number) => void} choose Gets the count of moves at the point chosen.
   */
  constructor(element, { outlooks, mistakes }, choose) {
    this.#outlooks = outlooks;
    const most = outlooks.reduce((most, { moves }) => Math.max(most, moves ?? 0), 1);
    this.#top = Math.ceil(most / 10) * 10;
    const plot = shape("svg", { role: "img", "aria-label": this.#description() });
    plot.append(
      ...this.#zone("unknown", gettext("Unknown")),
      ...this.#zone("unwinnable", gettext("No win")),
      ...this.#axes(),
      this.#curve(),
      this.#cursor,
      ...mistakes.map(({ number, kind }) => this.#mark(number - 1, kind)),
    );
    element.replaceChildren(plot, legend(new Set(mistakes.map(({ kind }) => kind)), outlooks));

    /** @param {MouseEvent} event */
    const point = ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      const share = Math.max(0, Math.min(1, (clientX - left) / width));
      choose(Math.round(share * this.#last));
    };
    element.addEventListener("click", point);
    element.addEventListener("pointermove", (event) => event.buttons === 1 && point(event));
  }

  /** @param {number} played */
  follow(played) {
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, `${this.#x(played)}%`);
  }

  get #last() {
    return this.#outlooks.length - 1;
  }

  /** @param {number} played */
  #x = (played) => (100 * played) / (this.#last || 1);
  /** @param {number} moves */
  #y = (moves) => 100 - (100 * moves) / this.#top;

  #description() {
    const words = gettext("At the start: %(first)s. At the end: %(last)s. The list has each move.");
    const [first, last] = [0, this.#last].map((played) => outlookWords(this.#outlooks[played]));
    return interpolate(words, { first, last });
  }

  #axes() {
    const levels = [0, this.#top / 2, this.#top].flatMap((moves) => {
      const y = `${this.#y(moves)}%`;
      return [
        shape("line", { class: "grid", x1: "0", x2: "100%", y1: y, y2: y }),
        shape("text", { x: "-7", y, dy: "4", "text-anchor": "end" }, String(moves)),
      ];
    });
    const every = this.#last <= 8 ? 1 : 5 * Math.ceil(this.#last / 35);
    // A move's number stands under the position in which it was played.
    const numbers = this.#outlooks.flatMap((_, played) => {
      if (played === this.#last || (played && (played + 1) % every)) return [];
      const place = { x: `${this.#x(played)}%`, y: "100%", dy: "15", "text-anchor": "middle" };
      return [shape("text", place, String(played + 1))];
    });
    return [...levels, ...numbers];
  }

  #curve() {
    const known = this.#outlooks.flatMap(({ moves, proved }, played) =>
      moves === null ? [] : [{ at: `${this.#x(played)} ${this.#y(moves)}`, proved }],
    );
    /** @param {boolean} sure */
    const legs = (sure) =>
      known
        .slice(1)
        .map((to, i) => ((to.proved && known[i].proved) === sure ? `M${known[i].at}L${to.at}` : ""))
        .join("");
    const outline = known.map(({ at }) => `L${at}`).join("");
    return shape(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      shape("path", { class: "area", d: `M0 100${outline}V100Z` }),
      shape("path", { class: "curve", d: legs(true) }),
      shape("path", { class: "curve unproved", d: legs(false) }),
    );
  }

  /**
   * Shades the positions with this verdict, and the move that led to them.
   * @param {string} verdict
   * @param {string} label
   */
  #zone(verdict, label) {
    const verdicts = this.#outlooks.map((outlook) => outlook.verdict.toString());
    if (!verdicts.includes(verdict)) return [];
    const from = this.#x(Math.max(0, verdicts.indexOf(verdict) - 1));
    const width = this.#x(verdicts.lastIndexOf(verdict)) - from;
    const zone = { class: verdict, x: `${from}%`, width: `${width}%`, height: "100%" };
    const middle = { x: `${from + width / 2}%`, y: "100%", dy: "-8", "text-anchor": "middle" };
    return [shape("rect", zone), ...(width >= 14 ? [shape("text", middle, label)] : [])];
  }

  /**
   * @param {number} played
   * @param {string} kind
   */
  #mark(played, kind) {
    const y = this.#y(this.#outlooks[played].moves ?? 0);
    return shape("svg", { x: `${this.#x(played)}%`, y: `${y}%` }, symbol(kind));
  }
}

/** @param {string} kind */
function symbol(kind) {
  if (kind === "losing") return shape("path", { class: kind, d: "M-4.5-4.5l9 9m0-9l-9 9" });
  if (kind === "wasted") return shape("circle", { class: kind, r: "3.5" });
  return shape("path", { class: "curve unproved", d: "M-7 0h14" });
}

/**
 * @param {Set<string>} kinds
 * @param {Review["outlooks"]} outlooks
 */
function legend(kinds, outlooks) {
  if (outlooks.some(({ moves, proved }) => moves !== null && !proved)) kinds.add("unproved");
  const names = {
    wasted: gettext("Wasted"),
    losing: gettext("Lost the game"),
    unproved: gettext("Best found"),
  };
  const keys = Object.entries(names)
    .filter(([kind]) => kinds.has(kind))
    .map(([kind, name]) =>
      create("span", {}, shape("svg", { viewBox: "-7 -7 14 14" }, symbol(kind)), name),
    );
  const element = create("p", { class: "legend", "aria-hidden": "true" }, ...keys);
  element.addEventListener("click", (event) => event.stopPropagation());
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
