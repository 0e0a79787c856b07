import { formatClock } from "../clock.js";
import { create, find } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { showFacts } from "../play/facts.js";
import { Feed } from "./feed.js";
import { ALL_CARDS, News } from "./news.js";
import { followRematch } from "./rematch.js";
import { showRows, write } from "./rows.js";

/** @import { Game } from "../game/types.js" */
/** @import { Race, Racer } from "./types.js" */

const MOST_RIVALS = 7;
const WARNING_MS = 120_000;

/**
 * A race on the table: the others' progress above the cards, and the place on the end screen.
 * @param {import("../play/parts.js").Context} context
 */
export function start({ session, signal }) {
  const id = /** @type {Game & {race: string}} */ (session.game).race;
  const news = new News();
  /** @type {Race | null} */
  let race = null;

  /** @param {Race} state */
  function onState(state) {
    followRematch(race, state);
    race = state;
    const words = news.since(state);
    if (words) find("#race-news").textContent = words;
    if (state.status === "over" && !session.game.final) session.refresh();
    showRace(state);
    showPlace(state, session);
  }

  function tick() {
    if (!race) return;
    const limitMs = Date.parse(race.ends_at ?? "") - Date.parse(race.starts_at ?? "");
    const leftMs = Math.max(limitMs - session.clockMs, 0);
    showFacts({
      raceEndsSoon: !session.game.final && leftMs < WARNING_MS,
      raceTimeLeft: interpolate(gettext("%(time)s left"), { time: formatClock(leftMs) }),
    });
  }

  find("#race-link", HTMLAnchorElement).href = `/races/${id}`;
  new Feed(id, { onState }, signal);
  const timer = setInterval(tick, 500);
  signal.addEventListener("abort", () => clearInterval(timer));
  return () => {
    showFacts({ raceTimedOut: session.game.ending === "timed_out" });
    if (race) showPlace(race, session);
  };
}

/** @param {Race} race */
function showRace({ players, seat, status }) {
  const rivals = players.filter((racer) => racer.seat !== seat);
  showRows(find("#rivals"), rivals.slice(0, MOST_RIVALS), newRival, fillRival);
  showFacts({ raceRunning: status !== "over", raceOver: status === "over" });
}

/**
 * A place that the server has given stands. The running order is shown only while it is news.
 * @param {Race} race
 * @param {import("../play/session.js").Session} session
 */
function showPlace({ players, seat }, { game, reachable, awaited }) {
  const own = players.find((racer) => racer.seat === seat);
  const isCurrent = own && reachable && !awaited && (own.final || !game.final);
  const place =
    own?.place ?? (isCurrent && 1 + players.filter(({ home }) => home > own.home).length);
  const standing = { place: place || "", count: players.length };
  showFacts({
    // Translators: your place among the racers, such as "2 of 5". Keep it very short.
    raceRank: place ? interpolate(gettext("%(place)s of %(count)s"), standing) : "",
    racePlace: own?.place ? interpolate(gettext("Place %(place)s of %(count)s"), standing) : "",
  });
}

const newRival = () => create("li", {}, create("bdi"), create("b"));

/**
 * @param {HTMLElement} row
 * @param {Racer} racer
 */
function fillRival(row, { name, home, final }) {
  write(find("bdi", HTMLElement, row), name);
  write(find("b", HTMLElement, row), home);
  row.classList.toggle("won", home === ALL_CARDS);
  row.classList.toggle("out", !!final && home < ALL_CARDS);
}
