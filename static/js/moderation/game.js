import { formatClock, sleep } from "../clock.js";
import { find, readJson } from "../dom.js";
import { getJson } from "../http.js";
import { gettext } from "../i18n.js";
import { bodyOf, Link } from "../play/link.js";
import { Viewer } from "./viewer.js";
import { verdictWords } from "./wording.js";

/** @import { Reply } from "../play/types.js" */

const RETRY_MS = 2000;
const BEAT_MS = 5000;

const page = /** @type {Record<string, string>} */ (find("#game").dataset);
const verdict = find("#verdict");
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

function watch() {
  const live = find("#live");
  /** @param {Reply | null} reply */
  function take(reply) {
    const game = reply?.game;
    if (!game) return;
    // The result, the actions and the review all come with the page.
    if (game.final || game.status !== page.status) return location.reload();
    find("#moves").textContent = String(game.moves);
    find("#undos").textContent = String(game.undos);
    find("#clock").textContent = formatClock(game.clock_ms);
    if (game.version > viewer.history.version) readLog();
  }
  const link = new Link(page.id, {
    onNews: take,
    onDrop() {},
    onReach(reachable) {
      const words = reachable ? gettext("Watching live") : gettext("Reconnecting…");
      if (live.textContent !== words) live.textContent = words;
      live.className = `badge ${reachable ? "success" : "warning"}`;
    },
  });
  // Nudges can be dropped, and sockets blocked.
  setInterval(async () => document.hidden || take(await link.get()), BEAT_MS);
}

if (await readLog()) await (page.review ? showReview() : watch());
