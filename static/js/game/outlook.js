// What the server will make of a command. The table shows this at once, and the server checks it.
import { applyMove, CELLS } from "../board/position.js";
import { Line } from "./line.js";
import { autoplayed, homeward, isWon, legalMoves } from "./rules.js";

/** @import { Legal, Position } from "../board/types.js" */
/** @import { Action, Game, StoredLine, Snapshot } from "./types.js" */

/**
 * The legal move that grants an action. One free cell is as good as another.
 * @param {Legal} legal
 * @param {Action} action
 */
export function moveFor(legal, { card, to = "", move: named }) {
  if (named) return named in legal ? named : undefined;
  const moves = Object.keys(legal).filter((move) => legal[move] === card);
  const toCell = moves.filter((move) => CELLS.includes(to) && CELLS.includes(move[1]));
  return moves.find((move) => move[1] === to) ?? toCell.at(0);
}

/** @param {Action} action */
export const movesCards = (action) => action.do === "move" || action.do === "finish";

/**
 * False for an undo, restart, redo or finish that has nothing to act on.
 * @param {Game} game
 * @param {string} name
 */
export function allows({ final, can_undo, can_redo, can_finish }, name) {
  return (
    !final &&
    ({ undo: can_undo, restart: can_undo, redo: can_redo, finish: can_finish }[name] ?? true)
  );
}

/**
 * The game after an action, or null if the server would refuse it.
 * @param {Snapshot} snapshot
 * @param {Action} action
 * @returns {Snapshot | null}
 */
export function foresee({ game: before, line }, action) {
  if (!allows(before, action.do)) return null;
  const game = { ...before, version: before.version + 1 };
  switch (action.do) {
    case "move": {
      const move = moveFor(game.legal, action);
      return move ? step(game, line, [move], game.autoplay) : null;
    }
    case "finish":
      return step(game, line, [], true);
    case "undo":
      return goTo(game, line, line.cursor - 1);
    case "redo":
      return goTo(game, line, line.cursor + 1);
    case "restart":
      return goTo(game, line, 0);
    case "resign": {
      const ending = game.started ? (game.ending ?? "resigned") : "dropped";
      return { game: { ...game, ...OVER, status: "lost", ending }, line };
    }
    case "autoplay":
      return { game: { ...game, autoplay: !!action.on }, line };
    case "light":
      return {
        game: { ...game, light: !!action.on, assisted: game.assisted || !!action.on },
        line,
      };
    default:
      return null;
  }
}

/**
 * A game that has been played to its end, as it stands until the server gives the result.
 * @param {Game} game
 * @returns {Game}
 */
export const undecided = (game) => ({
  ...game,
  ...NO_MORE_PLAY,
  status: "playing",
  final: false,
  ending: null,
});

const NO_MORE_PLAY = {
  legal: {},
  can_undo: false,
  can_redo: false,
  can_finish: false,
  can_pause: false,
  replaceable: false,
  dead_end: false,
};
const OVER = { ...NO_MORE_PLAY, final: true };

/**
 * @param {Game} game
 * @param {StoredLine} line
 * @param {string[]} played
 * @param {boolean} autoplay
 */
function step(game, line, played, autoplay) {
  const via = played.reduce(applyMove, /** @type {Position} */ (game));
  const auto = autoplay ? homeward(via) : [];
  const steps = [...line.steps.slice(0, line.cursor), [...played, ...auto].join(" ")];
  const counts = {
    moves: game.moves + played.filter((move) => move[1] !== "h").length,
    started: true,
  };
  const position = auto.reduce(applyMove, via);
  return judge({ ...game, ...position, ...counts }, { ...line, steps, cursor: steps.length });
}

/**
 * @param {Game} game
 * @param {StoredLine} line
 * @param {number} cursor
 */
function goTo(game, line, cursor) {
  const undos = game.undos + Math.max(line.cursor - cursor, 0);
  const { end, count: moves } = Line.of(line, cursor);
  return judge({ ...game, ...end, moves, undos }, { ...line, cursor });
}

/**
 * Works out what follows from where the cards lie.
 * @param {Game} game
 * @param {StoredLine} line
 * @returns {Snapshot}
 */
function judge(game, line) {
  if (isWon(game)) return { game: { ...game, ...OVER, status: "won", ending: "won" }, line };
  const legal = legalMoves(game, game.any_card);
  const stuck = Object.keys(legal).length === 0;
  const open = {
    legal,
    can_undo: line.cursor > 0,
    can_redo: line.cursor < line.steps.length,
    can_finish: isWon(autoplayed(game)),
  };
  const ending = stuck ? "stuck" : null;
  return { game: { ...game, ...open, status: stuck ? "lost" : "playing", ending }, line };
}
