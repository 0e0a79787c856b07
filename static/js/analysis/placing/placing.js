import { cardLabel, cardName } from "../../deck/names.js";
import { create, find, findAll } from "../../dom.js";
import { gettext, interpolate } from "../../i18n.js";
import { read, write } from "../../storage.js";
import { Draft, PILES } from "./draft.js";
import { Keypad } from "./keypad.js";
import { nameOf, stateOf } from "./words.js";

/** @import { Position } from "../../board/types.js" */

/** The dialog in which a position is set up card by card. Its draft outlives a reload. */
export class Placing {
  #dialog = find("#placing", HTMLDialogElement);
  /** @type {Draft} */
  #draft = Object.assign(new Draft(), read("placing"));
  #keypad = new Keypad(find("#keypad"), (card) => this.#place(card));
  #piles = new Map(PILES.map((pile) => [pile, this.#buildPile(pile)]));
  #stages = findAll("[name=stage]", HTMLInputElement);
  #cells = find("#placing-cells", HTMLSelectElement);
  /** @type {Position | null} */
  #onBoard = null;
  #lastPlaced = "";

  /** @param {(position: Position) => void} use */
  constructor(use) {
    find("#piles").append(...[...this.#piles.values()].map(({ element }) => element));
    for (const stage of this.#stages)
      stage.addEventListener("change", () => this.#change({ fresh: stage.value === "fresh" }));
    this.#cells.addEventListener("change", () => this.#change({ cells: +this.#cells.value }));
    find("#take-back").addEventListener("click", () => this.#takeBack());
    find("#next-pile").addEventListener("click", () => this.#nextPile());
    find("#clear").addEventListener("click", () => this.#clearOrCopy());
    find("#placed").addEventListener("click", () => {
      const { position } = this.#draft;
      if (!position) return this.#show(gettext("Not yet."));
      this.#dialog.close();
      use(position);
    });
    this.#dialog.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {Position | null} onBoard It can be copied, and a new draft has as many cells. */
  open(onBoard) {
    this.#onBoard = onBoard;
    this.#change(this.#draft.isEmpty ? { cells: onBoard?.cells.length ?? 8 } : {});
    this.#dialog.showModal();
    this.#piles.get(this.#draft.pile)?.input.focus();
  }

  /** @param {string} card */
  #place(card) {
    const draft = this.#draft;
    const [from, to] = [draft.pileOf(card), draft.pile];
    if (card === this.#lastPlaced) return; // a double tap
    const names = { card: cardLabel(card), from: nameOf(from ?? to), to: nameOf(to) };
    if (!draft.place(card)) return this.#show(interpolate(gettext("%(to)s: full."), names));
    if (from)
      this.#show(interpolate(gettext("%(card)s was already placed, and has moved."), names));
    else this.#show("", interpolate(gettext("%(to)s: %(card)s."), names));
    this.#lastPlaced = card;
  }

  #takeBack() {
    const card = this.#draft.takeBack();
    const words = gettext("Took back %(card)s.");
    this.#show("", card ? interpolate(words, { card: cardName(card) }) : "");
  }

  #nextPile() {
    this.#draft.nextPile();
    this.#show("", `${nameOf(this.#draft.pile)}.`);
  }

  #clearOrCopy() {
    const { isEmpty, fresh, cells } = this.#draft;
    if (isEmpty && this.#onBoard) this.#change(Draft.of(this.#onBoard));
    else this.#change({ ...new Draft(), fresh, cells });
  }

  /** @param {Partial<Draft>} change */
  #change(change) {
    Object.assign(this.#draft, change);
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target === this.#cells) return;
    if (event.key === "Backspace") this.#takeBack();
    else if (event.key === "n") this.#nextPile();
    else if (!this.#keypad.type(event.key)) return;
    event.preventDefault();
  }

  /**
   * @param {string} news Shown before what is missing.
   * @param {string} spoken What the eye can see for itself.
   */
  #show(news = "", spoken = "") {
    const draft = this.#draft;
    this.#lastPlaced = "";
    write("placing", draft);
    this.#keypad.show((card) => !!draft.pileOf(card));
    this.#cells.value = String(draft.cells);
    for (const stage of this.#stages) stage.checked = (stage.value === "fresh") === draft.fresh;
    for (const [pile, { element, input, cards }] of this.#piles) {
      input.checked = pile === draft.pile;
      element.classList.toggle("current", input.checked);
      if (input.checked && document.activeElement?.matches("[name=pile]")) input.focus();
      const next = input.checked && !draft.isFull && !draft.piles[pile].includes(null);
      cards.replaceChildren(...draft.piles[pile].map(strip), ...(next ? [create("i")] : []));
      if (input.checked) cards.lastElementChild?.scrollIntoView({ block: "nearest" });
    }
    const unseen = create("span", { class: "visually-hidden" }, `${spoken} `);
    find("#placing-state").replaceChildren(unseen, `${news} ${stateOf(draft)}`.trim());
    find("#placed").setAttribute("aria-disabled", String(!draft.position));
    const clear = find("#clear");
    clear.textContent = draft.isEmpty ? gettext("Copy the board") : gettext("Clear");
    clear.hidden = draft.isEmpty && !this.#onBoard;
  }

  /** @param {string} pile */
  #buildPile(pile) {
    const input = create("input", { type: "radio", name: "pile", value: pile });
    const name = create("span", { "aria-hidden": "true" }, +pile ? pile : nameOf(pile));
    const spoken = create("span", { class: "visually-hidden" }, `${nameOf(pile)} `);
    const cards = create("span", { class: "strips" });
    input.addEventListener("change", () => this.#change({ pile }));
    const kind = { class: +pile ? "draft-column" : "draft-cells" };
    return { element: create("label", kind, input, name, spoken, cards), input, cards };
  }
}

/** @param {string | null} card */
function strip(card) {
  const [kind, label] = card ? [`suit-${card[1]}`, cardName(card)] : ["gap", gettext("a gap")];
  const names = { class: kind, role: "img", "aria-label": label };
  return create("b", names, card ? cardLabel(card) : "?");
}
