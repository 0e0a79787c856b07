import { find } from "./dom.js";
import { postJson } from "./http.js";
import { gettext } from "./i18n.js";

const anonymous = find("[name=anonymous]", HTMLInputElement);
const outcome = find("#privacy-outcome");
let saving = Promise.resolve();
let saved = anonymous.defaultChecked;

/** The switch shows only what the server has stored: a failure puts it back. */
async function save() {
  const wanted = anonymous.checked;
  const answer = await postJson("/accounts/privacy/", { anonymous: wanted }).catch(() => null);
  if (answer?.status === 200) {
    saved = wanted;
    outcome.textContent = wanted
      ? gettext("Leaderboards now hide your name.")
      : gettext("Leaderboards now show your name.");
  } else {
    anonymous.checked = saved;
    outcome.textContent = gettext("That was not saved. Reload the page and try again.");
  }
}

anonymous.addEventListener("change", () => {
  saving = saving.then(save);
});
