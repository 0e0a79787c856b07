import assert from "node:assert/strict";
import { test } from "node:test";
import { Line } from "../../static/js/game/line.js";

const START = {
  columns: [["KS", "JS", "KH"], ["QS"], ["QH"], [], [], [], [], []],
  cells: [null, null, null, "JH"],
  foundations: { S: 10, H: 10, C: 13, D: 13 },
};

const outline = ({ steps }) => steps.map(({ number, move, homed }) => [number, move, homed]);

test("moves home join the step before them, and those that open a line have no number", () => {
  const line = new Line(START, ["dh", "3h", "1a", "1h", "2h"]);
  assert.deepEqual(outline(line), [
    [0, "dh", 2],
    [1, "1a", 2],
  ]);
  assert.deepEqual([line.count, line.indexOf(1), line.indexOf(2)], [1, 1, 2]);
  assert.deepEqual([line.steps[1].via.foundations.S, line.end.foundations.S], [10, 12]);
});

test("a stored line keeps its own steps, up to its cursor", () => {
  const line = Line.of({ start: START, steps: ["1a", "1h 2h", "1b"], cursor: 2 });
  assert.deepEqual(outline(line), [
    [1, "1a", 0],
    [0, "1h", 2],
  ]);
  assert.equal(line.count, 1);
});

test("undo takes back a move with its autoplay", () => {
  const line = new Line(START);
  line.play("dh", false);
  line.play("1a");
  assert.deepEqual(line.end.foundations, { S: 13, H: 13, C: 13, D: 13 });
  line.undo();
  assert.deepEqual([line.moves, line.count], [["dh"], 0]);
  line.undo();
  assert.deepEqual([line.undo(), line.end], [undefined, START]);
});
