import { gettext } from "./i18n.js";

/**
 * The deal that the text names, or null. People write "#11982", "ms11982" and "1,000,000" too.
 * @param {string} typed
 */
export function readDealNumber(typed) {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^#?\s*(ms\s*)?/i, "");
  const number = Number(text.replace(/\D/g, ""));
  const whole = /^(\d+|\d{1,3}([,.\s']\d{3})+)$/.test(text);
  return whole && number >= 1 && number < 2 ** 31 ? number : null;
}

export const notADealNumber = () =>
  gettext("A deal number is a whole number from 1 to 2,147,483,647.");
