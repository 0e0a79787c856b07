import { applyMove } from "../board/position.js";
import { Line } from "../game/line.js";
import { autoplayed, cardsHome, gist, homeward, isWon, legalMoves } from "../game/rules.js";

/** @import { Position } from "../board/types.js" */

/**
 * A short lesson has one stage, which ends in the win. A guided deal's stages have every key.
 * @typedef {object} Stage
 * @property {string} task
 * @property {number | null} within The most moves by its end, from the lesson's start.
 * @property {Position} [end]
 * @property {string} [goal] The card that it frees.
 * @property {string[]} [cards] Only these need to move.
 * @property {{move: string, wastes: number, advice: string}[]} [temptations]
 */

/**
 * As lesson.py and guided_deal.py in games/lessons/ describe it.
 * @typedef {object} Lesson
 * @property {string} slug
 * @property {string} title
 * @property {string} moral
 * @property {Position} start
 * @property {Stage[]} stages
 * @property {{card: string, pile: string, advice: string, legal: boolean}} [trap]
 * @property {number} [by_hand]
 * @property {boolean} [offers_deck]
 */

/** One try at a lesson: the moves that stand, and whether it can still be done. */
export class Attempt {
  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.line = new Line(lesson.start);
  }

  get done() {
    return isWon(this.line.end);
  }

  /** The first that no move has finished, or else the last. */
  get stage() {
    const { stages } = this.lesson;
    const isOpen = (/** @type {Stage} */ stage) =>
      !this.line.steps.some(({ after }) => finishes(stage, after));
    return stages.find(isOpen) ?? stages[stages.length - 1];
  }

  /** The next move of a shortest way to finish the stage, or undefined if none is left. */
  get best() {
    const { stage, line } = this;
    const way = shortestWay(autoplayed(line.end), stage, (stage.within ?? Infinity) - line.count);
    return way ? (homeward(line.end).at(0) ?? way.at(0)) : undefined;
  }

  /** The one that the last move gave in to. Each is a move from its stage's start. */
  get temptation() {
    const { lesson, line, stage } = this;
    const start = lesson.stages[lesson.stages.indexOf(stage) - 1]?.end ?? lesson.start;
    const last = line.steps.at(-1);
    if (!last || gist(last.before) !== gist(start)) return undefined;
    return stage.temptations?.find(({ move }) => gist(applyMove(start, move)) === gist(last.via));
  }

  /** @param {string} move Returns whether autoplay followed it. */
  play(move) {
    const { line, lesson } = this;
    const sent = cardsHome(applyMove(line.end, move)) - cardsHome(line.start);
    const autoplay = sent >= (lesson.by_hand ?? 0);
    line.play(move, autoplay);
    return autoplay;
  }
}

/** @type {(stage: Stage, position: Position) => boolean} */
const finishes = ({ end }, position) => (end ? gist(position) === gist(end) : isWon(position));

/**
 * So few cards can move in a stage that trying every move is instant, and needs no server.
 * @param {Position} start
 * @param {Stage} stage
 * @param {number} most
 */
function shortestWay(start, stage, most) {
  const reached = new Map([[gist(start), { position: start, line: /** @type {string[]} */ ([]) }]]);
  for (const { position, line } of reached.values()) {
    if (finishes(stage, position)) return line;
    if (line.length >= most) continue;
    for (const [move, card] of Object.entries(legalMoves(position, false))) {
      if (stage.cards && !stage.cards.includes(card)) continue;
      const next = autoplayed(applyMove(position, move));
      const key = gist(next);
      if (!reached.has(key)) reached.set(key, { position: next, line: [...line, move] });
    }
  }
  return null;
}
