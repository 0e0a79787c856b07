import assert from "node:assert/strict";
import { test } from "node:test";
import { bestGrid } from "../../static/js/races/fit.js";

const BOX = { width: 800, height: 560 };

test("any number of players has a place each, inside the box", () => {
  for (let count = 0; count <= 100; count++) {
    const { columns, rows, size } = bestGrid(count, BOX, 12);
    assert.ok(columns * rows >= count);
    assert.ok(rows * size <= BOX.height && columns * size * 12 <= BOX.width + 0.001);
  }
});

test("a list takes another column only when that makes its type larger", () => {
  assert.deepEqual(
    [2, 8, 30, 50].map((count) => bestGrid(count, BOX, 12).columns),
    [1, 1, 2, 3],
  );
});
