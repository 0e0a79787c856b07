import { Board } from "../board/board.js";
import { formatClock } from "../clock.js";
import { find } from "../dom.js";
import { gettext, interpolate, ngettext } from "../i18n.js";
import { onRedraw, redraw } from "../live/redraw.js";
import { showFacts } from "../play/facts.js";
import { Feed } from "./feed.js";
import { showLanes } from "./lanes.js";
import { News } from "./news.js";
import { followRematch, isMember } from "./rematch.js";

/** @import { Race } from "./types.js" */

const TICK_MS = 100;
const OVERDUE_MS = 1500;

/** A race's own page, from its lobby to its podium. */
export class RacePage {
  #news = new News();
  #suffix = document.body.classList.contains("big-screen") ? "/screen" : "";
  /** @type {number | null} */
  #followed = null;
  /** @type {Board | null} */
  #board = null;
  #boardSeat = 0;
  #askedAt = 0;
  /** The results that the server last drew. */
  #drawn;

  /**
   * @param {HTMLElement} root
   * @param {Race} race
   * @param {number} skewMs How far the server's clock is ahead of this one.
   */
  constructor(root, race, skewMs) {
    this.root = root;
    this.race = race;
    this.skewMs = skewMs;
    this.#drawn = resultsOf(race);
    this.feed = new Feed(race.id, {
      onState: (state) => this.#take(state),
      onReach: (reachable) => showFacts({ unreachable: !reachable }),
      onGone: () => location.reload(),
    });
    onRedraw((page) => {
      this.#drawn = resultsOf(JSON.parse(page.getElementById("boot")?.textContent ?? "").race);
    });
    find("#lanes").addEventListener("click", (event) => this.#choose(event));
    setInterval(() => this.#tick(), TICK_MS);
    this.#take(race);
  }

  /** @param {Race} race */
  #take(race) {
    const before = this.race;
    this.race = race;
    if (isPlaying(race) && !this.#suffix) return location.replace(`/games/${race.game}`);
    const begins = race.status === "starting" && before.status === "waiting";
    const words = this.#news.since(race) || (begins ? gettext("Get ready") : "");
    if (words) find("#race-news").textContent = words;
    if (begins) this.#clearTheView();
    if (resultsOf(race) !== this.#drawn) redraw();
    followRematch(before, race, this.#suffix);
    this.#show();
  }

  #show() {
    const { race } = this;
    const facts = factsOf(race);
    this.root.dataset.status = race.status;
    showFacts(facts);
    showLanes(race, { ...facts, followed: this.#followed });
    document.querySelector("#invite")?.classList.toggle("hero-go", facts.tooFew);
    find("#next-race", HTMLAnchorElement).href = `/races/${race.rematch}${this.#suffix}`;
    this.#showBoard();
    this.#tick();
  }

  #showBoard() {
    const { board, players, status } = this.race;
    const racer = players.find(({ seat }) => seat === this.#followed && seat === board?.seat);
    const following = !!racer && status === "running";
    showFacts({ following, followed: racer?.name });
    if (!board || !following) return;
    const element = find("#board");
    const isSame = board.seat === this.#boardSeat;
    this.#board ??= new Board(element);
    this.#board.show(board, { animate: isSame });
    this.#boardSeat = board.seat;
    if (!isSame) element.scrollIntoView({ block: "nearest" });
  }

  /** @param {MouseEvent} event */
  #choose({ target }) {
    const button = target instanceof Element && target.closest(".lane-follow");
    if (!(button instanceof HTMLButtonElement)) return;
    const seat = Number(button.value);
    this.#followed = seat === this.#followed ? null : seat;
    this.feed.follow(this.#followed);
    this.#show();
  }

  #tick() {
    const { status, starts_at, ends_at } = this.race;
    const due = { starting: starts_at, running: ends_at, waiting: null, over: null }[status];
    if (!due) return;
    const leftMs = Date.parse(due) - (Date.now() + this.skewMs);
    const time = formatClock(Math.max(leftMs, 0));
    showFacts({
      countdown: Math.max(Math.ceil(leftMs / 1000), 1),
      timeLeft: interpolate(gettext("%(time)s left"), { time }),
    });
    if (leftMs < -OVERDUE_MS && Date.now() - this.#askedAt > OVERDUE_MS) {
      this.#askedAt = Date.now();
      this.feed.ask();
    }
  }

  #clearTheView() {
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
    scrollTo(0, 0);
  }
}

/** @param {Race} race */
const isPlaying = ({ status, game, seat, players }) =>
  status === "running" && !!game && !players.find((racer) => racer.seat === seat)?.final;

/** @param {Race} race */
const resultsOf = ({ status, players }) => (status === "over" ? JSON.stringify(players) : "");

/** @param {Race} race */
function factsOf(race) {
  const { status, role, host, players } = race;
  const [waiting, over] = [status === "waiting", status === "over"];
  const hosts = waiting && race.seat !== null && race.seat === host?.seat;
  const count = players.length;
  const here = players.filter((racer) => !racer.away).length;
  const underWay = !waiting && !over;
  const awaited = waiting && !hosts && role !== "removed" && host;
  return {
    waiting,
    starting: status === "starting",
    running: status === "running",
    over,
    headcount: interpolate(ngettext("%(count)s player", "%(count)s players", count), { count }),
    mayJoin: waiting && !role,
    mayLeave: waiting && isMember(race),
    mayStart: hosts && here > 1,
    tooFew: hosts && count < 2,
    someAway: hosts && count > 1 && here < count,
    mayRemove: hosts,
    maySitOut: hosts && role === "racing",
    sitsOut: waiting && role === "hosting",
    removed: role === "removed",
    wasAway: underWay && role === "away",
    cameLate: underWay && !role,
    awaitsHost: awaited ? interpolate(gettext("%(name)s will start the race."), awaited) : "",
    playing: isPlaying(race),
    mayFollow: status === "running" && !isPlaying(race),
    mayRematch: over && isMember(race) && (race.may_rematch || !!race.rematch),
    watchRematch: over && !isMember(race) && !!race.rematch,
  };
}
