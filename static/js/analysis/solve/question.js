import { notADealNumber, readDealNumber } from "../../deal_number.js";
import { find, findAll } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { Refused } from "../asking.js";
import { remember } from "../bookmark.js";

/** @import { RuleChange } from "./rules_bar.js" */
/** @import { Reading } from "./types.js" */

/** @typedef {{fields: Record<string, string>, anyCard: boolean | null}} Typed */

/** The form: a board or a deal number, any moves, and the rule options. It outlives a reload. */
export class Question {
  form = find("#question", HTMLFormElement);
  text = find("#board-text", HTMLTextAreaElement);
  #number = find("#deal-number", HTMLInputElement);
  #moves = find("#deal-moves", HTMLTextAreaElement);
  #switch = find("[name=any_card]", HTMLInputElement);
  #problem = find("#problem");
  /**
   * Null leaves it to the board, and the switch then only shows what the board says.
   * @type {boolean | null}
   */
  #anyCard = this.#switch.checked || null;

  constructor() {
    this.#switch.addEventListener("input", () => {
      this.#anyCard = this.#switch.checked;
    });
    this.text.addEventListener("paste", () => this.#forgetUnseenRules());
    this.form.addEventListener("input", () => {
      this.#showSource();
      this.#keep();
    });
    if (history.state?.fields) this.#restore(history.state);
    this.#showSource();
  }

  get isOpen() {
    return !this.form.hidden;
  }

  set isOpen(open) {
    this.form.hidden = !open;
    find("[data-action=ask]").setAttribute("aria-expanded", String(open));
  }

  get isBlank() {
    return !this.#field.value.trim();
  }

  get #field() {
    return new FormData(this.form).get("source") === "deal" ? this.#number : this.text;
  }

  /** The keys that /api/solve and /api/boards take. Throws for what need not be sent. */
  keys() {
    const cells = Number(new FormData(this.form).get("cells")) || null;
    const rules = { cells, any_card: this.#anyCard };
    if (this.#field === this.#number) {
      this.checkSize(new Blob([this.#moves.value]));
      return { ...rules, deal: dealNumber(this.#number.value), moves: this.#moves.value };
    }
    if (this.isBlank) throw malformed(gettext("Paste, type or upload a board first."));
    this.checkSize(new Blob([this.text.value]));
    return { ...rules, board: this.text.value };
  }

  /** @param {RuleChange} change */
  changeRules({ cells, anyCard }) {
    if (cells) this.#choose("cells", String(cells));
    if (anyCard !== undefined) this.#anyCard = this.#switch.checked = anyCard;
    this.#keep();
  }

  /** @param {Reading | null} read What the server made of the form. */
  follow(read) {
    this.#switch.checked = this.#anyCard ?? !!read?.any_card;
    const isGame = !!(read?.review || read?.line_error);
    find("[data-action=review]").hidden = !isGame;
    find("#solve").classList.toggle("primary", !isGame);
  }

  /** @param {Blob} board */
  checkSize(board) {
    if (board.size > Number(this.form.dataset.maxBytes))
      throw malformed(gettext("That is too large for a board: the limit is 64 KB."));
  }

  /** @param {string} board */
  fill(board) {
    this.text.value = board;
    this.#choose("source", "board");
    this.#showSource();
    this.#forgetUnseenRules();
    this.#keep();
  }

  /** @param {Refused | null} refusal */
  complain(refusal) {
    this.#problem.textContent = refusal?.message ?? "";
    this.#problem.hidden = !refusal;
    const listed = this.#field === this.#number ? this.#moves : this.text;
    const wrong = { malformed: this.#field, moves: listed }[refusal?.code ?? ""];
    for (const field of [this.text, this.#number, this.#moves])
      field.setAttribute("aria-invalid", String(field === wrong));
    if (!refusal) return;
    this.isOpen = true;
    this.#problem.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #choose(name, value) {
    find(`[name="${name}"][value="${value}"]`, HTMLInputElement).checked = true;
  }

  /** Until the address holds the cards, only the form does. */
  #keep() {
    const fields = Object.fromEntries(new FormData(this.form));
    if (this.isOpen) remember(location.href, { fields, anyCard: this.#anyCard });
  }

  /** @param {Typed} typed */
  #restore({ fields, anyCard }) {
    for (const field of [this.text, this.#number, this.#moves]) field.value = fields[field.name];
    for (const name of ["source", "cells"]) this.#choose(name, fields[name]);
    this.#anyCard = anyCard;
    this.#switch.checked = !!anyCard;
    find("#options", HTMLDetailsElement).open = !!fields.cells || anyCard !== null;
    this.isOpen = true;
  }

  #showSource() {
    const source = new FormData(this.form).get("source");
    for (const part of findAll("[data-source]")) part.hidden = part.dataset.source !== source;
    find("#example").hidden = !!this.text.value;
  }

  /** A new board brings its own rules, unless the player can see that others are set. */
  #forgetUnseenRules() {
    if (find("#options", HTMLDetailsElement).open) return;
    this.#choose("cells", "");
    this.#anyCard = null;
  }
}

/** @param {string} message */
const malformed = (message) => new Refused({ code: "malformed", message });

/** @param {string} typed */
function dealNumber(typed) {
  const number = readDealNumber(typed);
  if (!number) throw malformed(notADealNumber());
  return number;
}
