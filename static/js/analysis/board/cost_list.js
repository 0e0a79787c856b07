import { drawArrow } from "../../board/arrow.js";
import { movedCards } from "../../board/position.js";
import { describeMove } from "../../board/words.js";
import { cardLabel } from "../../deck/names.js";
import { create, find, findAll } from "../../dom.js";
import { describeCost } from "./costs.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Position } from "../../board/types.js" */
/** @import { Option } from "./types.js" */

/** Each legal move with its cost: a row that plays it, and a sign on its card. */
export class CostList {
  #section = find("#costs");
  #list = find("#costs ol");

  /**
   * @param {Board} board
   * @param {(move: string) => void} play
   */
  constructor(board, play) {
    this.board = board;
    this.play = play;
  }

  /**
   * @param {Position} position
   * @param {Option[] | null} options The cheapest first. With null, the list is put away.
   */
  show(position, options) {
    if (this.#list.contains(document.activeElement)) this.#list.focus({ preventScroll: true });
    this.#section.hidden = !options;
    const rows = (options ?? []).map((option) => create("li", {}, this.#row(position, option)));
    this.#list.replaceChildren(...rows);
    for (const card of findAll("[data-card]", HTMLElement, this.board.scene.root)) {
      const best = options?.find(({ move }) => movedCards(position, move)[0] === card.dataset.card);
      const { sign = "", tone = "" } = best ? describeCost(best) : {};
      Object.assign(card.dataset, { cost: sign, tone });
    }
  }

  /**
   * @param {Position} position
   * @param {Option} option
   */
  #row(position, option) {
    const { words, tone } = describeCost(option);
    const row = create(
      "button",
      { type: "button" },
      create("span", { class: "move-words" }, `${describeMove(position, option.move, cardLabel)} `),
      create("span", { class: `badge ${tone}` }, words),
    );
    row.addEventListener("click", () => this.play(option.move));
    row.addEventListener("focus", () =>
      drawArrow(this.board, option.move, option.cost === 0 ? "good" : "bad"),
    );
    return row;
  }
}
