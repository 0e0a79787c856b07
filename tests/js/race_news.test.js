import assert from "node:assert/strict";
import test from "node:test";
import { News } from "../../static/js/races/news.js";

const SEATS = { Me: 1, Ann: 2, Bo: 3 };

/** Racers best first, each as a name, cards home, and a place once their game is final. */
const race = (...racers) => ({
  seat: SEATS.Me,
  players: racers.map(([name, home, place]) => {
    return { seat: SEATS[name], name, home, place, final: place !== undefined };
  }),
});

test("a screen reader hears changes of lead and finishes, and nothing else", () => {
  const news = new News();
  const heard = [
    race(["Ann", 3], ["Me", 0], ["Bo", 0]),
    race(["Ann", 5], ["Bo", 4], ["Me", 0]),
    race(["Me", 5], ["Ann", 5], ["Bo", 4]),
    race(["Ann", 6], ["Me", 5], ["Bo", 4]),
    race(["Bo", 9], ["Ann", 6], ["Me", 5]),
    race(["Me", 12], ["Bo", 9], ["Ann", 6, null]),
    race(["Bo", 52, 1], ["Me", 12], ["Ann", 6, null]),
    race(["Bo", 52, 1], ["Me", 20], ["Ann", 6, null]),
  ].map((state) => news.since(state));
  assert.deepEqual(heard, [
    ...["", "", "", ""],
    "Bo takes the lead.",
    "Ann is out. You take the lead.",
    "Bo finishes in place 1.",
    "",
  ]);
});
