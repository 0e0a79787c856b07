// Two games of one deal, stepped through together.

import { Board } from "../board/board.js";
import { cardName } from "../deck/names.js";
import { create, find, findAll, readJson } from "../dom.js";
import { stepsOf } from "../game/line.js";
import { stepWords } from "../game/phrases.js";
import { gettext, interpolate } from "../i18n.js";

/** @import { Position } from "../board/types.js" */

/**
 * `alike` says whether the games stood alike after each move.
 * @type {{start: Position, lines: string[][], alike: boolean[]}}
 */
const { start, lines, alike } = readJson("boot");
const parting = alike.indexOf(false);
const slider = find(".replay-controls input", HTMLInputElement);
const sides = findAll(".compare-side").map((element, side) => {
  const all = stepsOf(start, lines[side]);
  return {
    steps: all.filter((step) => step.number),
    end: all.at(-1)?.after ?? start,
    board: new Board(find(".compare-board", HTMLElement, element)),
    words: find(".compare-move", HTMLElement, element),
  };
});
const total = Math.max(...sides.map(({ steps }) => steps.length));
const rows = Array.from({ length: total }, (_, index) => row(index));
let shown = Math.max(parting, 0);

/** @param {number} index */
function row(index) {
  const moves = sides.map(({ steps }) => (steps[index] ? stepWords(steps[index]) : "–"));
  const cells = [String(index + 1), ...moves].map((text) => create("span", {}, text));
  const tone = index === parting ? "parting" : alike[index] ? "alike" : "";
  const button = create("button", { type: "button", class: tone }, ...cells);
  button.addEventListener("click", () => {
    show(index);
    scrollTo({ top: 0 });
  });
  return button;
}

/** @param {number} index */
function placeWords(index) {
  if (index === total) return gettext("End");
  return interpolate(gettext("Move %(number)s of %(total)s"), { number: index + 1, total });
}

/** @param {number} index */
function likenessWords(index) {
  if (index === parting) return gettext("Here the games part");
  return alike[index] ? gettext("Both reach the same position") : "";
}

/** @param {number} wanted How many moves have been played. The next of each game is marked. */
function show(wanted) {
  const index = Math.max(0, Math.min(wanted, total));
  const animate = Math.abs(index - shown) === 1;
  shown = index;
  for (const { steps, end, board, words } of sides) {
    const step = steps[index];
    board.show(step?.before ?? end, { animate });
    board.mark(step?.move ?? null);
    words.textContent = step ? stepWords(step) : gettext("Game over");
  }
  find("#place").replaceChildren(placeWords(index), " ", create("b", {}, likenessWords(index)));
  const spoken = sides.map(({ steps }) => steps[index] && stepWords(steps[index], cardName));
  slider.value = String(index);
  slider.setAttribute("aria-valuetext", [placeWords(index), ...spoken].filter(Boolean).join(". "));
  for (const [place, button] of rows.entries())
    button.setAttribute("aria-current", place === index ? "step" : "false");
}

find("#moves").append(...rows.map((button) => create("li", {}, button)));
slider.max = String(total);
slider.addEventListener("input", () => show(slider.valueAsNumber));
for (const button of findAll("[data-step]")) {
  button.addEventListener("click", () => show(shown + Number(button.dataset.step)));
}
addEventListener("keydown", ({ key, altKey, metaKey, target }) => {
  const taken = altKey || metaKey || (target instanceof Element && target.closest("input, select"));
  if (!taken && key === "ArrowLeft") show(shown - 1);
  if (!taken && key === "ArrowRight") show(shown + 1);
});
show(shown);
