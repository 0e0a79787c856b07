import assert from "node:assert/strict";
import { test } from "node:test";
import { findClearing } from "../../static/js/board/clearing.js";
import { layOut, spotsOf } from "../../static/js/board/layout.js";
import { DECK } from "../../static/js/board/position.js";

/** The board's box on each screen: phones both ways up, a tablet and a desktop. */
const BOXES = [
  [320, 468],
  [360, 540],
  [390, 738],
  [460, 320],
  [559, 320],
  [768, 900],
  [1234, 848],
];

let seed = 8;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

/** 48 cards, with up to 18 of them in one column. */
function randomPosition() {
  const cards = DECK.slice(4);
  const columns = Array.from({ length: 8 }, () => []);
  const tall = below(8);
  columns[tall] = cards.splice(0, below(19));
  for (const card of cards) columns[(tall + 1 + below(7)) % 8].push(card);
  const cells = [...DECK.slice(0, 4), null, null, null, null];
  return { columns, cells, foundations: { S: 0, H: 0, C: 0, D: 0 } };
}

/** Words of this total length, wrapped into lines. */
const message = (length) => (widest) => ({
  width: Math.min(length, widest),
  height: 18 + 20 * Math.ceil(length / widest),
});

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("a message covers no card and no pile, on any screen and for either hand", () => {
  for (const [across, down] of BOXES) {
    for (let round = 0; round < 80; round++) {
      const layout = layOut(across, down, 8, { playable: true, mirrored: round % 2 === 0 });
      const position = randomPosition();
      const place = findClearing(layout, position, message(120 + below(900)), below(2) === 0);
      const spots = spotsOf({ ...layout, reserved: place.reserved }, position).values();
      const cards = [...spots, ...layout.piles.values()].map(({ x, y }) => ({ ...layout, x, y }));
      const where = JSON.stringify({ across, down, round });
      assert.ok(!cards.some((card) => overlap(card, place)), where);
      assert.ok(place.x >= 0 && place.x + place.width <= across, where);
      assert.ok(place.y + place.height <= down, where);
    }
  }
});

test("on an upright phone, a line of words moves no card of a column of up to ten", () => {
  const columns = [0, 1, 2, 3].map((i) => DECK.slice(10 * i, 10 * i + 10));
  const position = { ...randomPosition(), columns: [[], [], ...columns, [], []] };
  for (const [across, down] of BOXES.slice(1, 3)) {
    const layout = layOut(across, down, 8, { playable: true });
    const { reserved } = findClearing(layout, position, message(300), true);
    assert.deepEqual(spotsOf({ ...layout, reserved }, position), spotsOf(layout, position));
  }
});

test("a foundation's cards lie squarely on each other, in either print", () => {
  const position = { cells: [], columns: [], foundations: { C: 0, D: 2, H: 7, S: 13 } };
  for (const [across, down] of BOXES) {
    for (const largePrint of [false, true]) {
      const layout = layOut(across, down, 8, { largePrint });
      for (const [card, { pile, y }] of spotsOf(layout, position)) {
        assert.equal(y, layout.piles.get(pile).y, `${card} in ${across} by ${down}`);
      }
    }
  }
});
