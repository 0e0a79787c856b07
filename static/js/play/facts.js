import { findAll } from "../dom.js";

/**
 * Brings the page's markup up to date. `data-when` shows an element while its fact is true, and
 * `data-text` fills one with its fact. Names that are not given are left as they are.
 * @param {Record<string, unknown>} facts
 */
export function showFacts(facts) {
  for (const element of findAll("[data-when], [data-text]")) {
    const { when = "", text = "" } = element.dataset;
    if (when in facts && element.hidden === !!facts[when]) element.hidden = !facts[when];
    const words = String(facts[text] ?? "");
    if (text in facts && element.textContent !== words) element.textContent = words;
  }
}
