import { notADealNumber, readDealNumber } from "../../deal_number.js";
import { find, findAll } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { Refused } from "../review/asking.js";

/** The form: a board or a deal number, and the rule options. */
export class Question {
  form = find("#question", HTMLFormElement);
  text = find("#board-text", HTMLTextAreaElement);
  #number = find("#deal-number", HTMLInputElement);
  #problem = find("#problem");

  get isBlank() {
    return !this.#field.value.trim();
  }

  get #field() {
    return new FormData(this.form).get("source") === "deal" ? this.#number : this.text;
  }

  /** The keys that /api/solve and /api/boards take. Throws for what need not be sent. */
  keys() {
    const fields = new FormData(this.form);
    const rules = { cells: Number(fields.get("cells")) || null, any_card: fields.has("any_card") };
    if (this.#field === this.#number) return { ...rules, deal: dealNumber(this.#number.value) };
    if (this.isBlank) throw malformed(gettext("Paste, type or upload a board first."));
    this.checkSize(new Blob([this.text.value]));
    return { ...rules, board: this.text.value };
  }

  /** @param {Blob} board */
  checkSize(board) {
    if (board.size > Number(this.form.dataset.maxBytes))
      throw malformed(gettext("That is too large for a board: the limit is 64 KB."));
  }

  /** @param {string} board */
  fill(board) {
    this.text.value = board;
    for (const choice of findAll("[name=source][value=board]", HTMLInputElement))
      choice.checked = true;
  }

  /** @param {Refused | null} refusal */
  complain(refusal) {
    this.#problem.textContent = refusal?.message ?? "";
    this.#problem.hidden = !refusal;
    this.text.ariaInvalid = this.#number.ariaInvalid = null;
    if (refusal?.code === "malformed") this.#field.ariaInvalid = "true";
    if (refusal) this.#problem.scrollIntoView({ block: "nearest" });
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
