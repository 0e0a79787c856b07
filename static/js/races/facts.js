import { gettext, interpolate, ngettext } from "../i18n.js";

/** @import { Race } from "./types.js" */

/** @param {Race} race */
export const isPlaying = ({ status, game, seat, players }) =>
  status === "running" && !!game && !players.find((racer) => racer.seat === seat)?.final;

/**
 * What a race's page shows this viewer, by the names in its `data-when` and `data-text`.
 * @param {Race} race
 */
export function factsOf(race) {
  const { status, role, host, players, open } = race;
  const [waiting, running, over] = ["waiting", "running", "over"].map((each) => status === each);
  const hostsLobby = waiting && race.hosts;
  const count = players.length;
  const here = players.filter((racer) => !racer.away);
  const isIn = !!role && role !== "removed";
  const watches = !waiting && (!role || role === "away" || role === "waiting");
  return {
    waiting,
    starting: status === "starting",
    countsDown: status === "starting" && !watches,
    running,
    over,
    headcount: interpolate(ngettext("%(count)s player", "%(count)s players", count), { count }),
    invites: waiting || (running && open),
    // The form outlives its round, since it always joins the latest.
    mayJoin: !role && (open || !!race.rematch),
    hasField: !(race.rated && waiting),
    underWay: !waiting,
    mayLeave: (waiting && isIn) || role === "waiting",
    mayStart: hostsLobby && here.length > 1 && here.some((racer) => !racer.computer),
    tooFew: hostsLobby && (count < 2 || players.every((racer) => racer.computer)),
    someAway: hostsLobby && count > 1 && here.length < count,
    mayAddComputers: hostsLobby,
    mayRemove: hostsLobby,
    maySitOut: hostsLobby && role === "racing",
    sitsOut: waiting && role === "hosting",
    mayEnd: running && race.hosts,
    removed: role === "removed",
    hasRemoved: race.removed.length > 0,
    watching: watches && !(over && role !== "waiting") ? whyWatching(race) : "",
    latecomers: race.hosts && race.latecomers ? latecomersWords(race.latecomers) : "",
    awaitsHost: host && role !== "removed" ? awaitedWords(race, host) : "",
    playing: isPlaying(race),
    mayFollow: running && !isPlaying(race),
    mayRematch: race.may_rematch,
    mayRaceAgain: race.rated && players.some((racer) => racer.seat === race.seat && racer.final),
    hasResults: race.standings.length > 0,
  };
}

/** @param {Race} race */
function whyWatching({ role, open, rated }) {
  if (rated) return "";
  if (!open) return gettext("You are watching. This is the last round.");
  if (role === "away") return gettext("You were away at the start. You will play the next round.");
  if (role === "waiting") return gettext("You are watching. You will play the next round.");
  return gettext("This round has started, so you are watching.");
}

/** @param {number} count */
function latecomersWords(count) {
  const words = ngettext(
    "%(count)s more player joins the next round.",
    "%(count)s more players join the next round.",
    count,
  );
  return interpolate(words, { count });
}

/**
 * @param {Race} race
 * @param {{name: string}} host
 */
function awaitedWords({ status, hosts, open, may_rematch }, host) {
  if (status === "waiting" && !hosts) {
    return interpolate(gettext("%(name)s will start the race."), host);
  }
  const waits = status === "over" && open && !may_rematch;
  return waits ? interpolate(gettext("%(name)s will start the next round."), host) : "";
}
