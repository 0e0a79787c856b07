import { findAll } from "../dom.js";

const STEP = 0.04;
const SMALLEST_FIT = 0.4;
/** Labels stop shrinking at this size, which css/play/status.css sets. */
const SMALLEST_LABEL_PX = 8;

/**
 * Keeps a row of counts as large as fits, whatever the font, the language and the figures.
 * @param {HTMLElement} row
 */
export function fitCounts(row) {
  const fit = () => {
    row.style.removeProperty("--fit");
    for (let scale = 1 - STEP; scale >= SMALLEST_FIT && isCrowded(row); scale -= STEP) {
      row.style.setProperty("--fit", `${scale}`);
    }
  };
  // Measuring makes the browser lay out the page, so a tick of the clock alone does not ask for it.
  let shape = "";
  const onChange = () => {
    const before = shape;
    shape = row.innerHTML.replace(/\d/g, "0");
    if (shape !== before) fit();
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden"] };
  new MutationObserver(onChange).observe(row, changes);
  new ResizeObserver(fit).observe(/** @type {HTMLElement} */ (row.parentElement));
}

/** @param {HTMLElement} row */
function isCrowded(row) {
  const cut = findAll(".count-label > span", HTMLElement, row).filter(overflows);
  const canShrink = (/** @type {HTMLElement} */ label) =>
    Number.parseFloat(getComputedStyle(label).fontSize) > SMALLEST_LABEL_PX;
  return row.scrollWidth > row.clientWidth || cut.some(canShrink);
}

/**
 * Compares fractions of a pixel, which `scrollWidth` rounds away though they bring an ellipsis.
 * @param {HTMLElement} element
 */
function overflows(element) {
  const content = document.createRange();
  content.selectNodeContents(element);
  return content.getBoundingClientRect().width > element.getBoundingClientRect().width + 0.01;
}
