// Starring a game, on any page. `data-star` marks a game's button, and `data-note` its note.
import { showDialog } from "./dialog.js";
import { create, find, findAll } from "./dom.js";
import { getJson, postJson } from "./http.js";
import { gettext } from "./i18n.js";

/** @typedef {{on: boolean, note: string}} Star */
/** @typedef {{on: boolean, note?: string}} Change With no note, a star keeps the one that it has. */

const NOTE_LENGTH = 200;
const PATIENCE_MS = 15_000;

/** One request at a time, so that an earlier one cannot undo a later. @type {Promise<unknown>} */
let latest = Promise.resolve();

/** @param {string} id */
const pathOf = (id) => `/api/games/${id}/star`;
/** @param {string} id */
const notesOf = (id) => findAll(`[data-note="${id}"]`);

/** @type {(id: string, star: Star) => void} */
function show(id, { on, note }) {
  for (const button of findAll(`[data-star="${id}"]`)) {
    button.classList.toggle("starred", on);
    find("span", HTMLElement, button).textContent = on
      ? gettext("Starred")
      : gettext("Star this game");
  }
  for (const each of notesOf(id)) each.textContent = note;
}

/**
 * Resolves to the star as the server now has it, or to why that is not known.
 * @param {string} id
 * @param {Change} [change]
 * @returns {Promise<Star | string>}
 */
function ask(id, change) {
  const asked = latest.then(async () => {
    const options = { keepalive: true, signal: AbortSignal.timeout(PATIENCE_MS) };
    const request = change ? postJson(pathOf(id), change, options) : getJson(pathOf(id), options);
    const body = (await request.catch(() => null))?.body;
    if (typeof body?.on !== "boolean") {
      return body?.error?.message ?? gettext("No connection. Try again shortly.");
    }
    show(id, body);
    return body;
  });
  latest = asked;
  return asked;
}

/**
 * Gives buttons to a game, on a page that was not made for it.
 * @param {HTMLElement[]} buttons
 * @param {string} id
 */
export function showStarOf(buttons, id) {
  if (buttons[0].dataset.star !== id) {
    for (const button of buttons) button.dataset.star = id;
    show(id, { on: false, note: "" });
  }
  ask(id);
}

/**
 * Stars the game at once, and asks for a note.
 * @param {string} id
 */
export async function star(id) {
  if (document.getElementById("star")) return; // a double tap
  const form = new NoteForm(id);
  form.open();
  const answer = await ask(id, { on: true });
  if (typeof answer === "string") form.fail(answer);
  else if (!form.isTyped) form.input.value = answer.note;
}

/** A star's dialog. However it is closed, the note is saved, and if that fails it comes back. */
class NoteForm {
  input = create("input", { maxlength: `${NOTE_LENGTH}`, autocomplete: "off" });
  isTyped = false;
  #error = create("p", { class: "notice danger", role: "alert", hidden: "" });

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.input.value = notesOf(id)[0]?.textContent ?? "";
    this.input.addEventListener("input", () => (this.isTyped = true));
  }

  open() {
    const { input } = this;
    const save = create("button", { class: "button primary", value: "save" }, gettext("Save"));
    const remove = create("button", { type: "button", class: "button" }, gettext("Remove star"));
    // A finger gets no keyboard over the dialog until it asks for one.
    (matchMedia("(pointer: coarse)").matches ? save : input).autofocus = true;
    const form = create(
      "form",
      { method: "dialog", class: "form" },
      create("p", { class: "muted" }, gettext("Find it again under the star in History.")),
      create("label", { class: "field" }, gettext("A note, for your eyes only"), input),
      this.#error,
      create("div", { class: "actions" }, remove, save),
    );
    showDialog("star", gettext("Starred"), form);
    const dialog = find("#star", HTMLDialogElement);
    remove.addEventListener("click", () => dialog.close("remove"));
    dialog.addEventListener("close", () => this.#finish(dialog.returnValue));
  }

  /** @param {string} why */
  fail(why) {
    const shown = document.getElementById("star");
    if (shown && !shown.contains(this.input)) {
      // Another game's dialog is open, so this one waits until that closes.
      return shown.addEventListener("close", () => this.fail(why));
    }
    if (!shown) this.open();
    find("#star-title").textContent = gettext("Not saved");
    Object.assign(this.#error, { textContent: why, hidden: false });
  }

  /** @param {string} choice */
  async #finish(choice) {
    // After a failure only Save tries again, or the dialog could never be left.
    const saves = this.#error.hidden ? this.isTyped : choice === "save";
    if (choice !== "remove" && !saves) return;
    const note = this.isTyped ? this.input.value : undefined;
    const answer = await ask(this.id, { on: choice !== "remove", note });
    if (typeof answer === "string") this.fail(answer);
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-star]") : null;
  // The table first makes sure that the server has the game.
  if (button && !button.matches("[data-action]")) star(button.getAttribute("data-star") ?? "");
});
