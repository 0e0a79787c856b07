/**
 * A duration as "4:07", or "1:04:07" from an hour up.
 * @param {number} ms
 */
export function formatClock(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const pad = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds)}`;
}

/** @param {number} ms */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
