/**
 * Translation. Pages in another language load Django's catalog first; English needs none.
 * @typedef {object} Catalog
 * @property {(text: string) => string} gettext
 * @property {(context: string, text: string) => string} pgettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 */
const page = /** @type {{django?: Partial<Catalog>}} */ (globalThis);

/** @param {string} text */
export function gettext(text) {
  return page.django?.gettext?.(text) ?? text;
}

/**
 * For a word that means two things, such as "Play".
 * @param {string} context
 * @param {string} text
 */
export function pgettext(context, text) {
  return page.django?.pgettext?.(context, text) ?? text;
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function ngettext(one, many, count) {
  return page.django?.ngettext?.(one, many, count) ?? (count === 1 ? one : many);
}

/** In English the day comes first, as on the pages that the server writes. */
const locale = () => (globalThis.document?.documentElement.lang ?? "en").replace(/^en$/, "en-GB");

/**
 * @param {Date} date
 * @param {Intl.DateTimeFormatOptions} format
 */
export function formatDate(date, format) {
  return date.toLocaleString(locale(), format);
}

/**
 * Fills each %(name)s in the text.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function interpolate(text, values) {
  return text.replace(/%\((\w+)\)s/g, (blank, name) => String(values[name] ?? blank));
}

/**
 * Joins the two with a colon, which French sets off with a space.
 * @param {string} label
 * @param {string} value
 */
export function labelled(label, value) {
  return interpolate(gettext("%(label)s: %(value)s"), { label, value });
}
