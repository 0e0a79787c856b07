import { readJson } from "../dom.js";

/** @import { Game } from "../game/types.js" */

/**
 * What games/play/kinds.py says of a kind.
 * @typedef {object} Kind
 * @property {string | null} label
 * @property {Record<string, string>} refused Each command that it does not allow, with why.
 * @property {string | null} help_warning
 * @property {boolean} is_contest
 * @property {boolean} plays_ahead
 */

/** @type {Record<string, Kind>} */
const KINDS = readJson("kinds");

/** @param {Game} game A page that was kept for offline use may be older than its kind. */
export const kindOf = (game) => KINDS[game.kind] ?? KINDS.ordinary;

/** @param {Game} game What help would give up, if the game still has that to lose. */
export const helpWarning = (game) =>
  game.assisted || game.practice ? null : kindOf(game).help_warning;
