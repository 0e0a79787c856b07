import { keys, read, remove } from "../storage.js";

const TABLE_GAMES_KEPT = 12;
const ASIDE_MS = 30 * 24 * 3600 * 1000;

/**
 * Keeps the table's latest games, and any game with a move that the server may yet take.
 * @param {string} [shown] The game on this page, which stays too.
 */
export function forgetOldGames(shown) {
  /** @type {(kept: {at: number}) => boolean} */
  const isOld = ({ at }) => Date.now() - at > ASIDE_MS;
  const bases = keys("game:").map(read).filter(Boolean);
  const ofTable = bases.filter(({ offTable }) => !offTable);
  const latest = ofTable.sort((one, other) => other.at - one.at).slice(0, TABLE_GAMES_KEPT);
  for (const base of bases) {
    const { id } = base.game;
    const moves = keys(`move:${id}:`);
    const isWanted = moves.length ? !(base.gone && isOld(base)) : latest.includes(base);
    if (isWanted || id === shown) continue;
    [...moves, `game:${id}`, `clock:${id}`, `asked:${id}`].forEach(remove);
  }
  for (const key of keys("aside:")) if (isOld(read(key) ?? { at: 0 })) remove(key);
}
