// Answers test_parity.py's cases with the browser's own modules.
import { json } from "node:stream/consumers";
import { applyMove } from "../../static/js/board/position.js";
import { foresee } from "../../static/js/game/outlook.js";
import { whyNot } from "../../static/js/game/reasons.js";
import { autoplayed } from "../../static/js/game/rules.js";

const ANSWERS = {
  applyMove: ({ position, move }) => applyMove(position, move),
  autoplayed: ({ position }) => autoplayed(position),
  whyNot: ({ position, anyCard, card, pile }) => whyNot(position, anyCard, card, pile),
  // Each step builds on the last one foreseen, as a game played offline does.
  foresee({ start, actions }) {
    let now = start;
    return actions.map((action) => {
      const next = foresee(now, action);
      now = next ?? now;
      return next;
    });
  },
};

const cases = await json(process.stdin);
process.stdout.write(JSON.stringify(cases.map(ANSWERS[process.argv[2]])));
