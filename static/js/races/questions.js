import { showDialog } from "../dialog.js";
import { create } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";

/**
 * @import { Race } from "./types.js"
 * @typedef {{title: string, effect: string, yes: string}} Question
 */

/**
 * Has a button that changes the race for other people ask first.
 * @param {HTMLElement} root
 * @param {() => Race} current
 */
export function askFirst(root, current) {
  root.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const question = button && questionFor(button, current());
    if (!question) return;
    event.preventDefault();
    ask(question, button);
  });
}

/**
 * @param {HTMLButtonElement} button
 * @param {Race} race
 * @returns {Question | null}
 */
function questionFor({ form, value }, race) {
  switch (form?.id) {
    case "remove": {
      const name = race.players.find(({ seat }) => String(seat) === value)?.name ?? "";
      return {
        title: interpolate(gettext("Remove %(name)s?"), { name }),
        effect: gettext("They can still watch, and you can let them back in."),
        yes: gettext("Remove"),
      };
    }
    case "end":
      return {
        title: gettext("End the round now?"),
        effect: gettext("Those still playing are placed by the cards that they have home."),
        yes: gettext("End the round"),
      };
    case "leave":
      return race.hosts ? leavingQuestion(race) : null;
    default:
      return null;
  }
}

/** @param {Race} race */
function leavingQuestion({ alone, round }) {
  if (!alone) {
    return {
      title: gettext("Stop hosting?"),
      effect: gettext("If you leave, another player becomes the host for good."),
      yes: gettext("Leave the race"),
    };
  }
  return {
    title: gettext("Close the lobby?"),
    effect:
      round > 1
        ? gettext("Nobody else is in it. The earlier rounds are kept.")
        : gettext("Nobody else is in it, and its link will stop working."),
    yes: gettext("Close the lobby"),
  };
}

/**
 * @param {Question} question
 * @param {HTMLButtonElement} button
 */
function ask({ title, effect, yes }, { form, name, value }) {
  const cancel = create("button", { class: "button", autofocus: "" }, gettext("Cancel"));
  const confirm = create(
    "button",
    { class: "button danger", form: form?.id ?? "", name, value },
    yes,
  );
  const buttons = create("form", { method: "dialog", class: "actions" }, cancel, confirm);
  showDialog("question", title, create("p", {}, effect), buttons);
}
