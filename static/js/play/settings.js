import { cardFace } from "../deck/faces.js";
import { create, find, findAll } from "../dom.js";
import { onPreference, preference, setPreference } from "../preferences.js";
import { openDialog } from "./dialogs.js";

/** @import { Table } from "./table.js" */
/** @typedef {Parameters<typeof preference>[0]} Name */

const inputs = findAll("#settings input", HTMLInputElement);
const PREVIEW = ["KS", "TH", "7C", "AD"];

/** @param {Table} table */
export function openSettings(table) {
  const game = table.session?.game;
  for (const { name } of inputs) show(name, preference(/** @type {Name} */ (name)));
  if (game && !game.final) show("autoplay", game.autoplay);
  const cards = PREVIEW.map((card) => create("div", { class: "card" }, cardFace(card)));
  find("#preview").replaceChildren(...cards);
  openDialog("settings");
}

/** @type {(name: string, value: unknown) => void} */
function show(name, value) {
  for (const input of inputs.filter((each) => each.name === name))
    input.checked = input.type === "radio" ? input.value === value : !!value;
}

/** @param {Table} table */
export function connectSettings(table) {
  for (const input of inputs) {
    input.addEventListener("change", () => {
      const { name, type, value, checked } = input;
      setPreference(/** @type {Name} */ (name), type === "radio" ? value : checked);
      if (name === "autoplay" && table.session?.game.final === false) {
        // Not through the table, which takes no input during a pause.
        table.session.request({ do: "autoplay", on: checked });
      }
    });
  }
  const apply = () => {
    table.element.classList.toggle("mark-next", preference("mark_next"));
    document.body.classList.toggle("left-handed", preference("left_handed"));
    table.onChange();
  };
  onPreference((name, value) => {
    // The change may come from another tab, which leaves this game's autoplay as it is.
    if (name !== "autoplay") show(name, value);
    apply();
    if (name === "left_handed" || name === "large_print") table.board.fit();
  });
  apply();
  addEventListener("keydown", ({ target }) => {
    // A keyboard on the screen types only into fields.
    if (!(target instanceof HTMLInputElement)) document.body.classList.add("has-keys");
  });
}
