import { find } from "../dom.js";
import { gettext, labelled } from "../i18n.js";
import { accuracyOf } from "./accuracy.js";

/** @import { Context } from "../play/parts.js" */

/** @param {Context} context */
export function start(context) {
  const { started, assisted, practice } = context.session.game;
  if (started && !assisted && !practice) show(context);
}

/** @param {Context} context */
async function show({ session, signal }) {
  const line = find("#accuracy");
  await session.settled;
  const accuracy = await accuracyOf(session.game.id, signal);
  if (accuracy === null) return;
  find("a", HTMLElement, line).textContent = labelled(gettext("Accuracy"), accuracy);
  line.hidden = false;
}
