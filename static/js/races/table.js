import { formatClock } from "../clock.js";
import { create, find } from "../dom.js";
import { postJson } from "../http.js";
import { gettext, interpolate } from "../i18n.js";
import { showFacts } from "../play/facts.js";
import { toast } from "../toast.js";
import { Feed } from "./feed.js";
import { ALL_CARDS, News } from "./news.js";
import { ratingShower } from "./rating.js";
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
  const showRating = ratingShower(signal);
  /** @type {Race | null} */
  let race = null;

  /** @param {Race} state */
  function onState(state) {
    // The next round has kept this player's seat. An old game's table stays where it is.
    if (race && !race.rematch && state.rematch) location.assign(state.url);
    race = state;
    const words = news.since(state);
    if (words) find("#race-news").textContent = words;
    if (state.status === "over" && !session.game.final) session.refresh();
    showRace(state);
    showPlace(state, session);
    showRating(state);
  }

  function tick() {
    if (!race) return;
    const leftMs = Math.max(lengthMs(race) - session.clockMs, 0);
    showFacts({
      raceEndsSoon: !session.game.final && leftMs < WARNING_MS,
      raceTimeLeft: interpolate(gettext("%(time)s left"), { time: formatClock(leftMs) }),
    });
  }

  find("#race-link", HTMLAnchorElement).href = `/races/${id}`;
  find("#race-again").addEventListener("click", raceAgain);
  new Feed(id, { onState }, signal);
  const timer = setInterval(tick, 500);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    showBeaten(false);
  });
  return () => {
    if (race) showPlace(race, session);
  };
}

async function raceAgain() {
  const reply = await postJson("/api/races/now", {}).catch(() => null);
  if (reply?.status === 200) location.assign(reply.body.url);
  else toast(reply?.body?.error?.message ?? gettext("No connection. Try again shortly."));
}

/** @param {Race} race */
const lengthMs = ({ starts_at, ends_at }) =>
  Date.parse(ends_at ?? "") - Date.parse(starts_at ?? "");

/** @param {Race} race */
function showRace({ players, seat, status, rounds, rated, url }) {
  // Race again has the place of the button that leads to the podium.
  if (rated) find("#race-place", HTMLAnchorElement).href = url;
  const rivals = players.filter((racer) => racer.seat !== seat);
  showRows(find("#rivals"), rivals.slice(0, MOST_RIVALS), newRival, fillRival);
  const over = status === "over";
  showFacts({
    raceRunning: !over,
    raceOver: over && !rounds,
    roundOver: over && !!rounds,
    raceIsRated: rated,
    raceIsUnrated: !rated,
  });
}

/**
 * A place that the server has given stands. The running order is shown only while it is news.
 * @param {Race} race
 * @param {import("../play/session.js").Session} session
 */
function showPlace(race, { game, reachable, awaited }) {
  const { players, seat } = race;
  const [ranOut, wasEnded] = [game.ending === "timed_out", lengthMs(race) < race.minutes * 60_000];
  const own = players.find((racer) => racer.seat === seat);
  const isCurrent = own && reachable && !awaited && (own.final || !game.final);
  const place =
    own?.place ?? (isCurrent && 1 + players.filter(({ home }) => home > own.home).length);
  const standing = { place: place || "", count: players.length };
  showBeaten(players.some((racer) => racer !== own && racer.place === 1) && own?.place !== 1);
  showFacts({
    // Translators: your place among the racers, such as "2 of 5". Keep it very short.
    raceRank: place ? interpolate(gettext("%(place)s of %(count)s"), standing) : "",
    raceTimedOut: ranOut && !wasEnded,
    raceEnded: ranOut && wasEnded,
    racePlace: own?.place ? interpolate(gettext("Place %(place)s of %(count)s"), standing) : "",
  });
}

/**
 * The end screen says "You won" only to a racer who finished first.
 * @param {boolean} beaten
 */
const showBeaten = (beaten) => showFacts({ beaten, unbeaten: !beaten });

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
