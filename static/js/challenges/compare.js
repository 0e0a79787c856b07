// Two games of one deal, stepped through together.
import { Board } from "../board/board.js";
import { cardName } from "../deck/names.js";
import { create, find, findAll, readJson } from "../dom.js";
import { Line } from "../game/line.js";
import { stepWords } from "../game/phrases.js";
import { Stepper } from "../game/stepper.js";
import { gettext, interpolate } from "../i18n.js";

/** @import { Position } from "../board/types.js" */

/**
 * `alike` says whether the games stood alike after each move.
 * @type {{start: Position, lines: string[][], alike: boolean[]}}
 */
const { start, lines, alike } = readJson("boot");
const parting = alike.indexOf(false);
const slider = find(".replay-controls input", HTMLInputElement);
const stepper = new Stepper({ slider, previous: find("#previous"), next: find("#next") }, show);
const sides = findAll(".compare-side").map((element, side) => ({
  line: fromFirstCountedMove(new Line(start, lines[side])),
  board: new Board(find(".compare-board", HTMLElement, element)),
  words: find(".compare-move", HTMLElement, element),
}));
const [longest] = sides.map(({ line }) => line).sort((a, b) => b.count - a.count);
const rows = longest.steps.map((_, index) => row(index));

/** @param {Line} line One game may open by sending cards home, and the other not. */
function fromFirstCountedMove({ steps, moves, end }) {
  const step = steps.find(({ number }) => number);
  return step ? new Line(step.before, moves.slice(step.place)) : new Line(end);
}

/** @param {number} index */
function row(index) {
  const moves = sides.map(({ line: { steps } }) => (steps[index] ? stepWords(steps[index]) : "–"));
  const cells = [String(index + 1), ...moves].map((text) => create("span", {}, text));
  const tone = index === parting ? "parting" : alike[index] ? "alike" : "";
  const button = create("button", { type: "button", class: tone }, ...cells);
  button.addEventListener("click", () => {
    stepper.go(index);
    scrollTo({ top: 0 });
  });
  return button;
}

/** @param {number} index */
function likenessWords(index) {
  if (index === parting) return gettext("Here the games part");
  return alike[index] ? gettext("Both reach the same position") : "";
}

/** @param {{animate?: boolean}} motion */
function show({ animate }) {
  const { index, step } = stepper;
  const counts = { number: index + 1, total: longest.count };
  const place = step
    ? interpolate(gettext("Move %(number)s of %(total)s"), counts)
    : gettext("End");
  const spoken = [place];
  for (const { line, board, words } of sides) {
    const next = line.steps[index];
    board.show(next?.before ?? line.end, { animate });
    board.mark(next?.move ?? null);
    words.textContent = next ? stepWords(next) : gettext("Game over");
    if (next) spoken.push(stepWords(next, cardName));
  }
  find("#place").replaceChildren(place, " ", create("b", {}, likenessWords(index)));
  slider.setAttribute("aria-valuetext", spoken.join(". "));
  for (const [each, button] of rows.entries())
    button.setAttribute("aria-current", each === index ? "step" : "false");
}

find("#moves").append(...rows.map((button) => create("li", {}, button)));
stepper.load(longest, Math.max(parting, 0));
