import { drawArrow } from "../board/arrow.js";
import { applyMove } from "../board/position.js";
import { describeMove } from "../board/words.js";
import { cardLabel } from "../deck/names.js";
import { find } from "../dom.js";
import { runLimit } from "../game/rules.js";
import { gettext, interpolate } from "../i18n.js";
import { showFacts } from "../play/facts.js";
import { after } from "./attempt.js";

/** @import { Playable } from "../game/playable.js" */
/** @import { Report } from "./types.js" */

/** The solution, a move at a time. It opens where the player left it. */
export class Walkthrough {
  #playable;
  #moves;
  #positions;
  #place;
  #arrowTimer = 0;

  /**
   * @param {Playable} playable
   * @param {Report} result
   */
  constructor(playable, { game, line, solution }) {
    this.#playable = playable;
    this.#moves = solution ?? [];
    this.#positions = [line.start];
    for (const [i, move] of this.#moves.entries())
      this.#positions.push(after(this.#positions[i], move));
    this.#place = game.status === "won" ? 0 : game.moves - Number(game.ending === "missed");
    this.#show(false);
  }

  /** @param {1 | -1} by */
  step(by) {
    if (!this.#positions[this.#place + by]) return;
    this.#place += by;
    this.#show(by > 0);
  }

  close() {
    clearTimeout(this.#arrowTimer);
    drawArrow(this.#playable.board, null);
  }

  /** @param {boolean} onward */
  #show(onward) {
    const place = this.#place;
    const [position, move] = [this.#positions[place], this.#moves[place]];
    const via = onward ? applyMove(this.#positions[place - 1], this.#moves[place - 1]) : undefined;
    this.close();
    const ms = this.#playable.show(position, { locked: true, animate: true, via });
    if (move) this.#arrowTimer = setTimeout(() => drawArrow(this.#playable.board, move), ms);
    const moves = this.#moves.length;
    const count = move ? gettext("Move %(move)s of %(moves)s") : gettext("Won in %(moves)s");
    showFacts({
      moves: `${place}/${moves}`,
      limit: runLimit(position, false),
      stepCount: interpolate(count, { move: place + 1, moves }),
      step: move ? describeMove(position, move, cardLabel) : gettext("Every card is home"),
    });
    find("[data-action=back]").setAttribute("aria-disabled", `${!place}`);
    find("[data-action=forward]").setAttribute("aria-disabled", `${!move}`);
  }
}
