import assert from "node:assert/strict";
import { test } from "node:test";
import { carryOver } from "../../static/js/analysis/board/carrying.js";
import { Line } from "../../static/js/game/line.js";

const withCells = (count) => ({
  columns: [["KS", "5H", "9C"], ["QD", "7S"], ["8S"], [], [], [], [], []],
  cells: ["2C", "3C", ...Array(count - 2).fill(null)],
  foundations: { S: 0, H: 0, C: 0, D: 0 },
});
const carried = (moves, cells, anyCard) =>
  carryOver(new Line(withCells(8), moves.split(" ")), withCells(cells), anyCard).join(" ");

test("a card whose cell is gone takes a free one, and is followed from there", () => {
  assert.equal(carried("2k 1c k3", 8, false), "2k 1c k3");
  assert.equal(carried("2k 1c k3", 4, false), "2c 1d c3");
});

test("the moves stop before the first that the new rules forbid", () => {
  assert.equal(carried("1c 1d 2e e3", 4, false), "1c 1d");
  assert.equal(carried("23 34v2 1c", 8, true), "23 34v2 1c");
  assert.equal(carried("23 34v2 1c", 8, false), "23");
});
