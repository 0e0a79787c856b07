import { drawArrow } from "../board/arrow.js";
import { sleep } from "../clock.js";
import { find } from "../dom.js";
import { enableActions } from "../game/actions.js";
import { isAnswer, post } from "../game/link.js";
import { Playable } from "../game/playable.js";
import { runLimit } from "../game/rules.js";
import { gettext, interpolate } from "../i18n.js";
import { showFacts } from "../play/facts.js";
import { setTitle } from "../title.js";
import { toast } from "../toast.js";
import { Attempt, RETRY_MS } from "./attempt.js";
import { missOf, verdictFacts } from "./verdict.js";
import { Walkthrough } from "./walkthrough.js";

/** @import { PuzzleGame, Report } from "./types.js" */

/** Joins a game of a puzzle to the board, and to everything shown around it. */
export class PuzzlePage {
  element = find("#board");
  /** @type {Attempt | null} */
  attempt = null;
  #playable;
  #standing;
  #wantsSolution = false;
  #asking = false;
  #dealing = false;

  /**
   * @param {{rating: number, newcomer: boolean}} standing
   * @param {Record<string, () => unknown>} shortcuts
   */
  constructor(standing, shortcuts) {
    this.#standing = standing;
    this.#playable = new Playable(this.element, { onMove: (move) => this.#move(move), shortcuts });
    this.board = this.#playable.board;
    this.walkthrough = new Walkthrough(this.#playable);
  }

  /**
   * Asks until the server answers, which is safe: it resumes a game that it has already dealt.
   * @param {string} puzzle An id, or "next".
   */
  async deal(puzzle) {
    if (this.#dealing) return;
    this.#dealing = true;
    let reply = await post("/api/games", { puzzle });
    while (!isAnswer(reply)) {
      toast(gettext("No connection. Trying again…"));
      await sleep(RETRY_MS);
      reply = await post("/api/games", { puzzle });
    }
    this.#dealing = false;
    if (reply?.game) this.open(/** @type {PuzzleGame} */ (reply.game), null);
    else if (this.attempt && reply?.error?.code === "declined") toast(reply.error.message);
    else showFacts({ trouble: reply?.error?.message });
  }

  /**
   * @param {PuzzleGame} game
   * @param {Report | null} report Null for a game that has just been dealt.
   */
  open(game, report) {
    const isAnother = game.puzzle.id !== this.attempt?.game.puzzle.id;
    this.attempt?.close();
    this.walkthrough.close();
    this.#wantsSolution = this.#asking = false;
    this.attempt = new Attempt(game, report, {
      onChange: () => this.#show(),
      onReach: (reachable) => showFacts({ reconnecting: !reachable }),
      onGone: () => this.#lose(),
    });
    history.replaceState(null, "", `/puzzles/${game.puzzle.id}`);
    const title = interpolate(gettext("Win in %(moves)s"), game.puzzle);
    setTitle(interpolate(gettext("Puzzle: win in %(moves)s"), game.puzzle));
    toast("");
    showFacts({ title, dealt: true, trouble: "", task: taskOf(game) });
    const hadFocus = !!document.activeElement?.closest(".dock, .controls");
    const from = missOf(report)?.before ?? this.attempt.position;
    this.#playable.show(from, { deal: !report && isAnother, animate: !isAnother });
    this.#show();
    if (hadFocus) find(".slot.column").focus();
    if (!game.final) this.board.announce(title);
  }

  /** A rated game is given up only once the player has said so twice. */
  askForSolution() {
    const game = this.attempt?.game;
    if (!game || game.final || game.practice) return this.showSolution();
    this.ask(true);
    find("[data-action=keepTrying]").focus();
  }

  /** @param {boolean} asking */
  ask(asking) {
    this.#asking = asking;
    this.#show();
  }

  showSolution() {
    const { attempt } = this;
    if (!attempt || this.#wantsSolution) return;
    if (!attempt.game.final) attempt.request({ do: "resign" });
    this.#wantsSolution = true;
    this.ask(false);
  }

  /** @param {string} move */
  #move(move) {
    toast("");
    this.#playable.play(move);
    this.attempt?.request({ do: "move", move });
    this.ask(false);
  }

  #lose() {
    this.board.offer(null);
    const trouble = gettext("This puzzle is no longer open here. You may have been logged out.");
    showFacts({ trouble, welcome: false, asking: false, reconnecting: false });
  }

  #show() {
    if (!this.attempt) return;
    const { game, result, waiting } = this.attempt;
    const { isAtRest } = this.#playable;
    this.#standing = result ?? this.#standing;
    // A move from elsewhere may have overtaken the giving up.
    this.#wantsSolution &&= game.final || waiting.length > 0;
    const studyBegins = result && this.#wantsSolution && !this.walkthrough.isOpen;
    if (studyBegins) this.walkthrough.open(result);
    const studying = this.walkthrough.isOpen;
    if (!studying) this.#showCards(this.attempt, isAtRest);
    showFacts({
      ...verdictFacts(game, result),
      rated: !game.practice,
      unrated: game.practice,
      rating: this.#standing.rating,
      puzzleRating: game.puzzle.rating,
      welcome: this.#standing.newcomer && !game.final && !this.attempt.moves && !this.#asking,
      asking: this.#asking && !game.final,
      studying,
      notStudying: !studying,
    });
    this.#showEnding(game, isAtRest);
    if (studyBegins) find("[data-action=forward]").focus();
    Object.assign(find("#table").dataset, { game: game.id, unanswered: waiting.length });
    enableActions({
      solution: !this.#wantsSolution,
      retry: game.final,
      next: game.final || game.practice,
    });
  }

  /**
   * A wrong move is seen to land, and is then taken back and drawn in red.
   * @param {Attempt} attempt
   * @param {boolean} atRest
   */
  #showCards(attempt, atRest) {
    const miss = atRest ? missOf(attempt.result) : null;
    const position = miss?.before ?? attempt.position;
    this.#playable.show(position, { locked: !attempt.takesMoves, animate: true });
    if (miss) drawArrow(this.board, miss.move, "bad");
    const moves = `${attempt.moves}/${attempt.game.puzzle.moves}`;
    showFacts({ moves, limit: runLimit(position, false) });
  }

  /**
   * A miss is told at once, and a win when its last card has landed.
   * @param {PuzzleGame} game
   * @param {boolean} atRest
   */
  #showEnding(game, atRest) {
    if (game.final && !atRest) this.#playable.whenAtRest(() => this.#show());
    const told = game.final && !this.#wantsSolution;
    const won = game.status === "won";
    const panels = { solved: told && won && atRest, missed: told && !won };
    const [arriving] =
      Object.entries(panels).find(([id, due]) => due && find(`#${id}`).hidden) ?? [];
    showFacts(panels);
    find("#table").classList.toggle("won", panels.solved);
    find("#table").classList.toggle("over", game.final);
    if (arriving) find(`#${arriving}`).focus();
  }
}

/** @param {PuzzleGame} game */
export function taskOf({ puzzle }) {
  const text = gettext(
    "Win in %(moves)s moves, with no undo. Cards go home by themselves, and that costs no move.",
  );
  return interpolate(text, puzzle);
}
