/**
 * The first match, which must exist and be of the given class.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`No element for ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export function findAll(selector, type, root = document) {
  const found = [...root.querySelectorAll(selector)];
  return /** @type {T[]} */ (found.filter((each) => each instanceof (type ?? HTMLElement)));
}

/**
 * A new element. String children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * An element from our own markup. Never pass it a player's text.
 * @param {string} markup
 */
export function fromMarkup(markup) {
  const holder = document.createElement("div");
  holder.innerHTML = markup;
  return /** @type {Element} */ (holder.firstElementChild);
}

/**
 * What Django's json_script filter wrote, or null if the page has none.
 * @param {string} id
 * @returns {any}
 */
export function readJson(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/**
 * Needs an element whose data-icons is the address of img/icons.svg, as in base.html.
 * @param {string} name The id of a symbol there.
 */
export function icon(name) {
  const sprite = find("[data-icons]").dataset.icons;
  return fromMarkup(`<svg class="icon" aria-hidden="true"><use href="${sprite}#${name}"/></svg>`);
}
