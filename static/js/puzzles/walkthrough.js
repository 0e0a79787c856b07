import { drawArrow } from "../board/arrow.js";
import { describeMove } from "../board/words.js";
import { cardLabel } from "../deck/names.js";
import { find } from "../dom.js";
import { Line } from "../game/line.js";
import { runLimit } from "../game/rules.js";
import { Stepper } from "../game/stepper.js";
import { gettext, interpolate } from "../i18n.js";
import { showFacts } from "../play/facts.js";

/** @import { Playable } from "../game/playable.js" */
/** @import { Report } from "./types.js" */

/** The solution, a move at a time. */
export class Walkthrough extends Stepper {
  isOpen = false;
  #playable;
  #arrowTimer = 0;

  /** @param {Playable} playable */
  constructor(playable) {
    const controls = { previous: find("[data-action=back]"), next: find("[data-action=forward]") };
    super(controls, ({ via }) => this.isOpen && this.#show(via));
    this.#playable = playable;
  }

  /** @param {Report} result It opens where the player left the solution. */
  open({ game, line: { start }, solution }) {
    const line = new Line(start);
    for (const move of solution ?? []) line.play(move);
    this.isOpen = true;
    this.load(line, game.status === "won" ? 0 : game.moves - Number(game.ending === "missed"));
  }

  close() {
    this.isOpen = false;
    this.#clearArrow();
  }

  #clearArrow() {
    clearTimeout(this.#arrowTimer);
    drawArrow(this.#playable.board, null);
  }

  /** @param {import("../board/types.js").Position} [via] */
  #show(via) {
    const { index, step, position } = this;
    this.#clearArrow();
    const ms = this.#playable.show(position, { locked: true, animate: true, via });
    if (step) this.#arrowTimer = setTimeout(() => drawArrow(this.#playable.board, step.move), ms);
    const moves = this.line.steps.length;
    const count = step ? gettext("Move %(move)s of %(moves)s") : gettext("Won in %(moves)s");
    showFacts({
      moves: `${index}/${moves}`,
      limit: runLimit(position, false),
      stepCount: interpolate(count, { move: index + 1, moves }),
      step: step ? describeMove(position, step.move, cardLabel) : gettext("Every card is home"),
    });
  }
}
