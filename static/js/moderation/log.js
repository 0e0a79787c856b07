import { formatClock } from "../clock.js";
import { create, find } from "../dom.js";
import { homedWords } from "../game/phrases.js";
import { gettext, interpolate } from "../i18n.js";
import { isStep } from "./history.js";
import { entryWords } from "./wording.js";

/** @import { Entry, Place } from "./history.js" */

/** A pause this long fills its bar. */
const LONG_PAUSE_MS = 15_000;

/** The table of a game's log, a row for each event. */
export class Log {
  /** @type {Map<Entry, HTMLElement>} */
  #rows = new Map();
  /** @type {HTMLElement | undefined} */
  #current;

  /**
   * @param {HTMLElement} element It scrolls, and holds the table.
   * @param {(entry: Entry) => void} onChoose
   */
  constructor(element, onChoose) {
    this.element = element;
    this.body = find("tbody", HTMLElement, element);
    this.onChoose = onChoose;
  }

  /** @param {Entry} entry */
  add(entry) {
    const { event, pause, from, to } = entry;
    const button = create("button", { type: "button" });
    button.append(create("span", { class: "words" }, entryWords(entry)), " ");
    button.append(create("span", { class: "badge", hidden: "" }));
    if (event.auto) button.append(create("small", {}, homedWords(event.auto.split(" ").length)));
    button.addEventListener("click", () => this.onChoose(entry));
    const number = isStep(event) && to.count > from.count ? String(to.count) : "";
    const row = create(
      "tr",
      isStep(event) ? {} : { class: "aside" },
      create("td", { class: "number" }, number),
      create("td", {}, button),
      pauseCell(pause),
      create("td", { class: "number" }, formatClock(event.clock_ms)),
    );
    this.#rows.set(entry, row);
    this.body.append(row);
    if (["hint", "rewind"].includes(event.do) || (event.do === "light" && event.detail.on))
      this.label(entry, gettext("Assisted"), "warning");
  }

  /** @param {Set<Place>} standing The places on the line that stands. */
  strikeUndone(standing) {
    for (const [entry, row] of this.#rows) {
      const undone = isStep(entry.event) && !standing.has(entry.to);
      if (undone === row.classList.contains("undone")) continue;
      row.classList.toggle("undone", undone);
      this.label(entry, undone ? gettext("Undone") : "");
    }
  }

  /**
   * @param {Entry} entry
   * @param {string} text
   */
  label(entry, text, tone = "") {
    const badge = find(".badge", HTMLElement, this.#rows.get(entry));
    Object.assign(badge, { textContent: text, hidden: !text, className: `badge ${tone}` });
  }

  /** Marks a row, and brings it into view without moving the page. @param {Entry} [entry] */
  point(entry) {
    this.#current?.removeAttribute("aria-current");
    const row = entry && this.#rows.get(entry);
    this.#current = row;
    if (!row) return;
    row.setAttribute("aria-current", "step");
    const { scrollTop, clientHeight } = this.element;
    const above = row.offsetTop - row.offsetHeight < scrollTop;
    const below = row.offsetTop + row.offsetHeight > scrollTop + clientHeight;
    if (above || below) this.element.scrollTop = row.offsetTop - clientHeight / 2;
  }
}

/** @param {number} ms */
function pauseCell(ms) {
  const seconds = interpolate(gettext("%(seconds)s s"), { seconds: (ms / 1000).toFixed(2) });
  const cell = create("td", { class: "number pause" }, ms < 60_000 ? seconds : formatClock(ms));
  cell.style.setProperty("--share", String(Math.min(ms / LONG_PAUSE_MS, 1)));
  return cell;
}
