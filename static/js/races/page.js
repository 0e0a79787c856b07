import { Board } from "../board/board.js";
import { formatClock } from "../clock.js";
import { find, findAll } from "../dom.js";
import { gettext, interpolate } from "../i18n.js";
import { onRedraw, redraw } from "../live/redraw.js";
import { showFacts } from "../play/facts.js";
import { ComputerChoice } from "./computers.js";
import { factsOf, isPlaying } from "./facts.js";
import { Feed } from "./feed.js";
import { fit } from "./fit.js";
import { showLanes, showRemoved } from "./lanes.js";
import { News } from "./news.js";
import { askFirst } from "./questions.js";
import { ratingShower } from "./rating.js";

/** @import { Race } from "./types.js" */

const TICK_MS = 100;
const OVERDUE_MS = 1500;

/** A round's own page, from its lobby to its podium. The next round loads it afresh. */
export class RacePage {
  #news = new News();
  #showRating = ratingShower();
  #isBig = document.body.classList.contains("big-screen");
  #isLeaving = false;
  /** @type {number | null} */
  #followed = null;
  /** @type {Board | null} */
  #board = null;
  #boardSeat = 0;
  #askedAt = 0;
  /** What the server last drew. */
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
    this.#drawn = drawnOf(race);
    this.computers = new ComputerChoice(race);
    this.feed = new Feed(race.id, {
      onState: (state) => this.#take(state),
      onReach: (reachable) => showFacts({ unreachable: !reachable }),
      onGone: () => this.#goToLatest(),
    });
    onRedraw((page) => {
      this.#drawn = drawnOf(JSON.parse(page.getElementById("boot")?.textContent ?? "").race);
      queueMicrotask(() => this.#show());
    });
    find("#lanes").addEventListener("click", (event) => this.#choose(event));
    askFirst(root, () => this.race);
    new ResizeObserver(fitLists).observe(root);
    setInterval(() => this.#tick(), TICK_MS);
    this.#take(race);
  }

  /** @param {Race} race */
  #take(race) {
    const before = this.race;
    this.race = race;
    if (isPlaying(race) && !this.#isBig) return location.replace(`/games/${race.game}`);
    if (race.rematch && !isTypingName()) return this.#goToLatest();
    const begins = race.status === "starting" && before.status === "waiting";
    const words = this.#news.since(race) || (begins && race.role ? gettext("Get ready") : "");
    if (words) find("#race-news").textContent = words;
    if (begins && !isTypingName()) this.#clearTheView();
    if (drawnOf(race) !== this.#drawn && !race.rematch) redraw();
    this.#show();
  }

  #goToLatest() {
    if (!this.#isLeaving) location.replace(this.race.url + (this.#isBig ? "/screen" : ""));
    this.#isLeaving = true;
  }

  #show() {
    const { race } = this;
    const facts = factsOf(race);
    this.root.dataset.status = race.status;
    showFacts(facts);
    showLanes(race, { ...facts, followed: this.#followed, isBig: this.#isBig });
    showRemoved(race);
    this.computers.show(race);
    this.#showRating(race);
    document.querySelector("#invite")?.classList.toggle("hero-go", facts.tooFew);
    this.#showBoard();
    this.#tick();
    fitLists();
  }

  #showBoard() {
    const { board, players, status } = this.race;
    const racer = players.find(({ seat }) => seat === this.#followed && seat === board?.seat);
    const following = !!racer && status === "running";
    showFacts({ following, followed: racer?.name });
    this.root.classList.toggle("following", following);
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

function fitLists() {
  for (const list of findAll(".big-screen .lanes")) fit(list);
}

const isTypingName = () => !!document.activeElement?.matches("#join input");

/**
 * All that the server's own parts of the page depend on.
 * @param {Race} race
 */
const drawnOf = ({ status, players, standings, difficulty }) =>
  JSON.stringify([difficulty, standings, status === "over" && players]);
