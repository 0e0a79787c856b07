/**
 * Translation. Pages in another language load Django's catalog first; English needs none.
 * @typedef {object} Catalog
 * @property {(text: string) => string} gettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 */
const page = /** @type {{django?: Partial<Catalog>}} */ (globalThis);

/** @param {string} text */
export function gettext(text) {
  return page.django?.gettext?.(text) ?? text;
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function ngettext(one, many, count) {
  return page.django?.ngettext?.(one, many, count) ?? (count === 1 ? one : many);
}

/**
 * Fills each %(name)s in the text.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function interpolate(text, values) {
  return text.replace(/%\((\w+)\)s/g, (blank, name) => String(values[name] ?? blank));
}
