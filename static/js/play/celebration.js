import { DECK } from "../board/position.js";
import { prefersStillness } from "../board/sprite.js";
import { find } from "../dom.js";

const STEPS = 48;
const FLIGHT_MS = 4200;
const STAGGER_MS = 38;
/** Wider cards stay upright: without a GPU, turning 52 of them takes longer than a frame. */
const WIDEST_TO_TURN = 64;

/**
 * The cards leave the foundations, kings first, wheel once round the table and fly home again.
 * @param {HTMLElement} board
 */
export function celebrate(board) {
  if (prefersStillness() || board.querySelector(".pile:not([data-suit]) .card")) return;
  const table = board.getBoundingClientRect();
  const cards = DECK.toReversed().map((code) => find(`[data-card="${code}"]`, HTMLElement, board));
  const homes = cards.map((card) => card.getBoundingClientRect());
  for (const [turn, card] of cards.entries()) {
    const timing = { duration: FLIGHT_MS, delay: turn * STAGGER_MS };
    card.classList.add("wheeling");
    const flight = card.animate(wheel(table, homes[turn]), timing);
    flight.onfinish = () => card.classList.remove("wheeling");
  }
}

/**
 * @param {DOMRect} table
 * @param {DOMRect} home
 * @returns {Keyframe[]}
 */
function wheel(table, home) {
  const centre = {
    x: table.x + (table.width - home.width) / 2 - home.x,
    y: table.y + (table.height - home.height) / 2 - home.y,
  };
  const reach = {
    x: (table.width - home.height * 1.1) / 2,
    y: (table.height - home.height * 1.1) / 2,
  };
  const first = Math.atan2(-centre.y / reach.y, -centre.x / reach.x);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const progress = step / STEPS;
    const angle = first + progress * 4 * Math.PI;
    // 0 on the foundation and 1 on the wheel, eased at both ends.
    const away = Math.sin((Math.min(1, progress * 8, (1 - progress) * 8) * Math.PI) / 2) ** 2;
    const x = (centre.x + reach.x * Math.cos(angle)) * away;
    const y = (centre.y + reach.y * Math.sin(angle)) * away;
    const tilt = progress * 4 * Math.PI + (first + Math.PI / 2) * away;
    const turn = home.width > WIDEST_TO_TURN ? "" : `rotate(${tilt}rad)`;
    return { transform: `translate(${x}px, ${y}px) ${turn}` };
  });
}
