import { sleep } from "../clock.js";
import { postJson } from "../http.js";
import { gettext } from "../i18n.js";
import { redraw } from "../live/redraw.js";
import { preference, setPreference } from "../preferences.js";
import { toast } from "../toast.js";
import { drawExamples } from "./examples.js";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 4000;

async function followTheStudy() {
  let wait = FIRST_WAIT_MS;
  while (document.querySelector("#studying progress")) {
    await sleep(wait);
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    if (document.hidden) continue;
    await redraw();
    drawExamples();
  }
}

/**
 * As in the New game dialog, the grade also holds for the deals that follow.
 * @param {HTMLButtonElement} button
 */
async function dealItsGrade(button) {
  const difficulty = /** @type {"easy"} */ (button.dataset.difficulty);
  button.disabled = true;
  setPreference("difficulty", difficulty);
  const reply = await postJson("/api/games", {
    difficulty,
    cells: preference("cells"),
    any_card: preference("any_card"),
    autoplay: preference("autoplay"),
  }).catch(() => null);
  if (reply?.body?.game) return location.assign(`/games/${reply.body.game.id}`);
  button.disabled = false;
  toast(reply?.body?.error?.message ?? gettext("No connection. Try again shortly."));
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && target.dataset.difficulty) dealItsGrade(target);
});
drawExamples();
followTheStudy();
