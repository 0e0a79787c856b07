// Unanswered input is kept in the browser, so that it outlives a reload or a closed tab.

/** @import { Intent } from "./types.js" */

/**
 * @param {string} game
 * @returns {Intent[]}
 */
export function loadOutbox(game) {
  try {
    return JSON.parse(localStorage.getItem(`outbox:${game}`) ?? "[]");
  } catch {
    return [];
  }
}

/**
 * @param {string} game
 * @param {Intent[]} intents
 */
export function saveOutbox(game, intents) {
  try {
    if (intents.length) localStorage.setItem(`outbox:${game}`, JSON.stringify(intents));
    else localStorage.removeItem(`outbox:${game}`);
  } catch {
    // Storage is blocked or full. The queue still works for as long as the page is open.
  }
}
