import { formatClock } from "../clock.js";
import { create, find, icon } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { ALL_CARDS } from "./news.js";
import { showRows, write } from "./rows.js";

/** @import { Race, Racer } from "./types.js" */

/**
 * The list on a race's page: who is in the lobby, and then how far each has come.
 * @param {Race} race
 * @param {{mayRemove: boolean, mayFollow: boolean, followed: number | null, isBig: boolean}} view
 */
export function showLanes(race, { mayRemove, mayFollow, followed, isBig }) {
  const hasCards = race.status === "running" || race.status === "over";
  const byScore = () => [...race.players].sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  showRows(find("#lanes"), hasCards ? race.players : byScore(), newLane, (lane, racer) => {
    const { name, seat } = racer;
    lane.classList.toggle("current", seat === race.seat);
    write(find(".lane-place", HTMLElement, lane), racer.place ?? "");
    lane.classList.toggle("away", !!racer.away);
    write(find("bdi", HTMLElement, lane), (isBig && racer.guest_name) || name);
    write(find("small", HTMLElement, lane), notes(race, racer).join(" · "));
    const points = isBig ? (racer.score ?? "") : score(racer);
    write(find(".lane-figure", HTMLElement, lane), hasCards ? progress(racer) : points);

    const follow = find(".lane-follow", HTMLButtonElement, lane);
    follow.hidden = !mayFollow;
    follow.value = String(seat);
    follow.setAttribute("aria-pressed", String(seat === followed));
    follow.setAttribute("aria-label", interpolate(gettext("Follow %(name)s"), { name }));

    const remove = find(".lane-remove", HTMLButtonElement, lane);
    remove.hidden = !mayRemove || seat === race.seat || !!racer.computer;
    remove.value = String(seat);
    remove.setAttribute("aria-label", interpolate(gettext("Remove %(name)s"), { name }));
  });
}

/** @param {Race} race Whose host is offered the way back for each player they have removed. */
export function showRemoved({ removed }) {
  const newRow = () =>
    create("li", {}, create("button", { class: "button quiet", form: "readmit", name: "seat" }));
  showRows(find("#removed"), removed, newRow, (row, { seat, name }) => {
    const button = find("button", HTMLButtonElement, row);
    button.value = String(seat);
    write(button, interpolate(gettext("Let %(name)s back in"), { name }));
  });
}

function newLane() {
  const button = "button quiet icon-only";
  return create(
    "li",
    {},
    create("b", { class: "lane-place" }),
    create("span", { class: "lane-name" }, create("bdi"), " ", create("small")),
    create("span", { class: "lane-figure" }),
    create("button", { class: `${button} lane-follow`, type: "button" }, icon("eye")),
    create(
      "button",
      { class: `${button} lane-remove`, form: "remove", name: "seat" },
      icon("close"),
    ),
  );
}

/**
 * @param {Race} race
 * @param {Racer} racer
 */
function notes(race, { seat, away, final, home, rating }) {
  return [
    seat === race.seat && gettext("(you)"),
    rating !== undefined && interpolate(gettext("rated %(rating)s"), { rating }),
    race.status === "waiting" && seat === race.host?.seat && gettext("Host"),
    // Translators: a player in a lobby who does not have its page open.
    away && gettext("Away"),
    final && home < ALL_CARDS && gettext("Out of the race"),
  ].filter(Boolean);
}

/** @param {Racer} racer */
function progress({ home, clock_ms = 0 }) {
  return home === ALL_CARDS ? formatClock(clock_ms) : `${home}/${ALL_CARDS}`;
}

/** @param {Racer} racer */
function score({ score: count }) {
  if (count === undefined) return "";
  return interpolate(ngettext("%(count)s point", "%(count)s points", count), { count });
}
