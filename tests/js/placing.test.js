import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../static/js/analysis/placing/draft.js";
import { stateOf } from "../../static/js/analysis/placing/words.js";
import { DECK } from "../../static/js/board/position.js";

function placed(cards, fresh = true) {
  const draft = Object.assign(new Draft(), { fresh });
  for (const card of cards) draft.place(card);
  return draft;
}

test("a new deal takes one tap a card", () => {
  const { columns, cells } = placed(DECK).position;
  assert.deepEqual(columns.flat(), DECK.slice(0, 48));
  assert.deepEqual(cells, [...DECK.slice(48), null, null, null, null]);
});

test("an ace left out of a new deal is missing, and not at home", () => {
  const draft = placed(DECK.slice(1));
  assert.equal(draft.position, null);
  assert.equal(stateOf(draft), "Missing: A♠.");
});

test("a card placed twice leaves a gap, which the last card fills", () => {
  const draft = placed([...DECK.slice(0, 51), "3S"]);
  assert.equal(stateOf(draft), "Column 1 has a gap. Missing: K♦.");
  draft.place("KD");
  assert.deepEqual(draft.position.columns[0], ["AS", "2S", "KD", "4S", "5S", "6S"]);
});

test("taking back crosses into the column before", () => {
  const draft = placed(DECK.slice(0, 6));
  assert.deepEqual([draft.pile, draft.takeBack(), draft.pile], ["2", "6S", "1"]);
});

test("mid-game, the low cards are home and any other is missing", () => {
  const draft = placed(["JS", "KS", "KH"], false);
  assert.equal(stateOf(draft), "Missing: Q♠.");
  draft.place("QS");
  assert.equal(stateOf(draft), "Ready, if the foundations show 10♠ Q♥ K♣ K♦.");
  assert.deepEqual(Draft.of(draft.position).position, draft.position);
});

test("the cells take no more cards than the rules have cells", () => {
  const draft = Object.assign(placed([], false), { pile: "cells", cells: 5 });
  const taken = DECK.slice(-6)
    .toReversed()
    .map((card) => draft.place(card));
  assert.deepEqual(taken, [true, true, true, true, true, false]);
  draft.cells = 4;
  assert.equal(draft.position, null);
  assert.match(stateOf(draft), /too many/);
});
