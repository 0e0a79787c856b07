import { formatClock, sleep } from "../clock.js";
import { find, readJson } from "../dom.js";
import { bodyOf, Link } from "../game/link.js";
import { getJson } from "../http.js";
import { gettext } from "../i18n.js";
import { Viewer } from "./viewer.js";
import { verdictWords } from "./wording.js";

/** @import { Reply } from "../game/types.js" */

const RETRY_MS = 2000;
const BEAT_MS = 5000;

const page = /** @type {Record<string, string>} */ (find("#game").dataset);
const verdict = find("#verdict");
const atFirst = verdict.textContent;
const viewer = new Viewer(find("#replay"), find("#log"), readJson("start"));

async function readLog() {
  const answer = await bodyOf(getJson(`${page.log}?after=${viewer.history.version}`));
  if (!answer?.events) {
    verdict.textContent = gettext("The log could not be loaded. Reload to try again.");
    return false;
  }
  try {
    viewer.extend(answer.events, !page.review);
  } catch {
    verdict.textContent = gettext("This log cannot be replayed. Run “eightoff verify”.");
    return false;
  }
  verdict.textContent = atFirst;
  return true;
}

async function showReview() {
  verdict.textContent = gettext("The solver is reviewing this game…");
  for (;;) {
    const answer = await getJson(page.review).catch(() => null);
    if (answer?.body?.mistakes) {
      verdict.textContent = verdictWords(answer.body);
      return viewer.showMistakes(answer.body.mistakes);
    }
    if (answer && ![202, 429, 503].includes(answer.status)) break;
    await sleep(RETRY_MS);
  }
  verdict.textContent = gettext("The solver’s review could not be loaded.");
}

/**
 * Only a state that has just arrived shows that the game is being watched.
 * @param {Reply | null} reply
 */
function showReach(reply) {
  const shutOut = ["not_found", "forbidden"].includes(reply?.error?.code ?? "");
  let [words, tone] = [gettext("Reconnecting…"), "warning"];
  if (reply?.game) [words, tone] = [gettext("Watching live"), "success"];
  else if (shutOut) [words, tone] = [gettext("Not watching. Reload to log in again."), "danger"];
  const live = find("#live");
  if (live.textContent !== words) live.textContent = words;
  live.className = `badge ${tone}`;
}

/** @param {Reply | null} reply */
function take(reply) {
  showReach(reply);
  const game = reply?.game;
  if (!game) return;
  // The result, the actions and the review all come with the page.
  if (game.final || game.status !== page.status) return location.reload();
  find("#moves").textContent = String(game.moves);
  find("#undos").textContent = String(game.undos);
  find("#clock").textContent = formatClock(game.clock_ms);
  if (game.version > viewer.history.version) readLog();
}

function watch() {
  const check = async () => document.hidden || take(await link.get());
  const link = new Link(page.id, { onNews: take, onDrop: check, onReach() {} });
  // Nudges can be dropped, and sockets blocked.
  setInterval(check, BEAT_MS);
  document.addEventListener("visibilitychange", check);
  addEventListener("offline", check);
}

readLog().then((read) => read && (page.review ? showReview() : watch()));
