import { drawArrow } from "../../board/arrow.js";
import { movedCards } from "../../board/position.js";
import { create, findAll } from "../../dom.js";
import { isWon } from "../../game/rules.js";
import { gettext, interpolate } from "../../i18n.js";
import { adviceFrom, mistakeWords } from "../exercise/advice.js";
import { outlookFigure, outlookWords } from "../verdicts.js";

/** @import { Replay } from "../../game/replay.js" */
/** @import { Step } from "../../game/line.js" */
/** @import { Review } from "../types.js" */

/** What the review says of each step of the game: in the list, the caption and on the cards. */
export class Commentary {
  #mistakes;

  /** @param {Review} review */
  constructor(review) {
    this.review = review;
    this.#mistakes = new Map(review.mistakes.map((mistake) => [mistake.number, mistake]));
  }

  /** @param {Step} [step] */
  row(step) {
    const mistake = step && this.#mistakes.get(step.number);
    const outlook = this.#outlookBefore(step);
    const tone = mistake?.kind === "losing" ? "danger" : "warning";
    return [
      ...(mistake ? [create("span", { class: `badge ${tone}` }, mistakeWords(mistake))] : []),
      create("span", { class: "to-win", "aria-hidden": "true" }, outlookFigure(outlook)),
      create("span", { class: "visually-hidden" }, ` ${outlookWords(outlook)}`),
    ];
  }

  /**
   * @param {Replay} replay
   * @param {boolean} asked Whether the player chose this move, and so may be told its answer.
   */
  explain(replay, asked) {
    const { step, position, note, board } = replay;
    const mistake = step && this.#mistakes.get(step.number);
    const better = step ? (mistake?.better ?? []) : this.review.continuation;
    const reason = step ? mistake?.reason : this.review.continuation_reason;
    const advice = mistake && !asked ? null : adviceFrom(position, better, step?.move, reason);
    if (mistake) note.append(create("b", { class: mistake.kind }, mistakeWords(mistake)));
    else if (step || !isWon(position)) note.append(outlookWords(this.#outlookBefore(step)));
    else note.append(gettext("Every card is home"));

    if (advice) {
      const words = step ? gettext("Better: %(move)s") : gettext("Next: %(move)s");
      note.append(
        " · ",
        create("b", { class: "better" }, interpolate(words, { move: advice.sentence })),
      );
      drawArrow(board, advice.move);
      flag("advised", advice.cards);
    } else if (mistake) board.mark(step.move, "bad");
    const played = mistake ? movedCards(position, step.move) : [];
    if (!advice?.cards.includes(played[0])) flag("mistaken", played);
  }

  /**
   * The number of the nearest mistake after or before a move, going round at the ends.
   * @param {number} number
   * @param {1 | -1} direction
   */
  mistakeFrom(number, direction) {
    const all = [...this.#mistakes.keys()];
    if (direction < 0) all.reverse();
    return all.find((other) => (other - number) * direction > 0) ?? all.at(0);
  }

  /** @param {Step} [step] */
  #outlookBefore(step) {
    const { outlooks } = this.review;
    return outlooks[step ? Math.max(0, step.number - 1) : outlooks.length - 1];
  }
}

export function clearFlags() {
  flag("advised", []);
  flag("mistaken", []);
}

/**
 * @param {string} name
 * @param {string[]} cards
 */
function flag(name, cards) {
  for (const card of findAll("[data-card]"))
    card.classList.toggle(name, cards.includes(card.dataset.card ?? ""));
}
