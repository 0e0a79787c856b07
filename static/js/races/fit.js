const MOST_COLUMNS = 5;
// Without a least number of rows, two names would be as tall as the screen.
const FEWEST_ROWS = 8;
const ROW_EMS = 1.6;

/**
 * The columns that give a list the largest type in a box.
 * @param {number} count Its rows.
 * @param {{width: number, height: number}} box
 * @param {number} rowEms How wide a row must be.
 */
export function bestGrid(count, { width, height }, rowEms) {
  const grids = Array.from({ length: MOST_COLUMNS }, (_, index) => {
    const columns = index + 1;
    const rows = Math.max(Math.ceil(count / columns), FEWEST_ROWS);
    return { columns, rows, size: Math.min(height / rows / ROW_EMS, width / columns / rowEms) };
  });
  return grids.reduce((best, grid) => (grid.size > best.size ? grid : best));
}

/** @param {HTMLElement} list On the big screen, whose stylesheet gives it its box. */
export function fit(list) {
  const rowEms = Number(getComputedStyle(list).getPropertyValue("--row-ems"));
  if (!rowEms) return;
  const grid = bestGrid(list.children.length, list.getBoundingClientRect(), rowEms);
  list.style.setProperty("--columns", String(grid.columns));
  list.style.setProperty("--rows", String(grid.rows));
  list.style.setProperty("--size", `${grid.size}px`);
}
