// The game that this tab showed, which its history keeps for a reload and for Back.

/**
 * @param {string} id
 * @param {boolean} paused
 * @param {string} [path]
 */
export function noteShown(id, paused, path) {
  history.replaceState({ game: id, paused }, "", path);
}

/** @param {string} id */
export const wasLeftPaused = (id) => history.state?.game === id && !!history.state.paused;

/** @returns {string | undefined} */
export function gameLastShown() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // A link to the address that is already open may inherit its state, and is still a new visit.
  return visit?.type === "navigate" ? undefined : history.state?.game;
}
