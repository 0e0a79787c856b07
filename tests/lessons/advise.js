// Reads [{lesson, moves}] and prints what "Show me" would advise after each list of moves.
import { readFileSync } from "node:fs";
import { Attempt } from "../../static/js/lessons/attempt.js";

const advice = JSON.parse(readFileSync(0, "utf8")).map(({ lesson, moves }) => {
  const attempt = new Attempt(lesson);
  for (const move of moves) attempt.play(move);
  return attempt.best ?? null;
});
console.log(JSON.stringify(advice));
