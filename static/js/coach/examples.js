// The position that shows each habit, with the move that was played and a better one.

import { drawArrow } from "../board/arrow.js";
import { Board } from "../board/board.js";
import { describeMove } from "../board/words.js";
import { cardLabel } from "../deck/names.js";
import { find, findAll } from "../dom.js";

/** @typedef {{position: import("../board/types.js").Position, move: string}} Shown */

/** Draws those that are new on the page. */
export function drawExamples() {
  for (const figure of findAll(".example")) if (!figure.querySelector(".board")) draw(figure);
}

/** @param {HTMLElement} figure */
function draw(figure) {
  /** @type {Record<string, Shown>} */
  const moves = JSON.parse(find("script", HTMLElement, figure).textContent ?? "");
  const board = new Board(find(".example-board", HTMLElement, figure));
  const buttons = findAll("[data-shows]", HTMLElement, figure);
  for (const button of buttons) {
    const name = button.dataset.shows ?? "";
    const { position, move } = moves[name];
    find("b", HTMLElement, button).textContent = describeMove(position, move, cardLabel);
    button.addEventListener("click", () => {
      for (const each of buttons) each.setAttribute("aria-pressed", String(each === button));
      board.show(position);
      drawArrow(board, move, name === "played" ? "bad" : "good");
    });
  }
  buttons[0].click();
}
