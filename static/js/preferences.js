import { sleep } from "./clock.js";
import { findAll, readJson } from "./dom.js";
import { postJson } from "./http.js";
import { read, watchLogout, write } from "./storage.js";

const DEFAULTS = {
  theme: /** @type {"auto" | "light" | "dark"} */ ("auto"),
  deck: /** @type {"two" | "four"} */ ("two"),
  felt: /** @type {"green" | "blue" | "wine" | "slate"} */ ("green"),
  large_print: false,
  tap: /** @type {"auto" | "choose"} */ ("auto"),
  steady: false,
  autoplay: true,
  sound: false,
  shortcuts: true,
  mark_next: false,
  guard_last_cell: true,
  hide_clock: false,
  left_handed: false,
  seen_rules: false,
  cells: 8,
  any_card: false,
  difficulty: "any",
};
const RETRY_MS = 5000;

/** @typedef {typeof DEFAULTS} Preferences */
/** @typedef {Record<string, unknown>} Values */
/** @typedef {(name: string, value: unknown) => void} Listener */

const hasLeft = watchLogout();
/**
 * A copy in the browser serves a page that the server did not, and keeps changes made offline.
 * Tabs share it, so each reads it afresh before it writes.
 * @returns {{current: Values, unsaved: Values}}
 */
const readCopy = () => ({ current: {}, unsaved: {}, ...read("settings") });
const served = readJson("boot")?.offline ? readCopy().current : readJson("preferences");
/** @type {Values} */
const current = { ...served, ...readCopy().unsaved };
/** @type {Set<Listener>} */
const listeners = new Set();
let saving = false;

/**
 * @template {keyof Preferences} K
 * @param {K} name
 */
export function preference(name) {
  return valueOr(name, DEFAULTS[name]);
}

/**
 * A setting that belongs to one feature, which declares it beside the code that uses it.
 * @template T
 * @param {string} name
 * @param {T} usual Its value until the player changes it.
 */
export function featurePreference(name, usual) {
  return {
    get: () => valueOr(name, usual),
    set: (/** @type {T} */ value) => change(name, value, usual),
  };
}

/**
 * The server keeps any simple value, so one of the wrong type gives way to the usual one.
 * @template T
 * @param {string} name
 * @param {T} usual
 */
function valueOr(name, usual) {
  return typeof current[name] === typeof usual ? /** @type {T} */ (current[name]) : usual;
}

/**
 * Takes effect at once, and is saved in the background.
 * @template {keyof Preferences} K
 * @param {K} name
 * @param {Preferences[K]} value
 */
export function setPreference(name, value) {
  change(name, value, DEFAULTS[name]);
}

/** @type {(name: string, value: unknown, usual: unknown) => void} */
function change(name, value, usual) {
  if (valueOr(name, usual) === value) return;
  keepCopy({ [name]: value }, { ...readCopy().unsaved, [name]: value });
  apply({ [name]: value });
  save();
}

/** @param {Values} changes Made in this tab, or in another. */
function apply(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (current[name] === value) continue;
    current[name] = value;
    showLook();
    for (const listener of listeners) listener(name, value);
  }
}

/** What any tab has changed, and the server has yet to confirm. */
const unsaved = () => (hasLeft() ? {} : readCopy().unsaved);
const hasUnsaved = () => Object.keys(unsaved()).length > 0;

/** @param {Listener} listener */
export function onPreference(listener) {
  listeners.add(listener);
}

/** One request at a time, so that an older choice cannot overtake a newer one. */
async function save() {
  if (saving) return;
  saving = true;
  while (hasUnsaved()) {
    const sent = unsaved();
    apply(sent);
    if (await send(sent)) {
      apply(unsaved());
      // Another tab's newer choice goes again even if it was saved, since this may have undone it.
      const latest = Object.keys({ ...sent, ...unsaved() }).map((name) => [name, current[name]]);
      const since = latest.filter(([name, value]) => value !== sent[String(name)]);
      keepCopy({}, Object.fromEntries(since));
    } else await sleep(RETRY_MS);
  }
  saving = false;
}

/**
 * Resolves to false if it is worth trying again.
 * @param {Record<string, unknown>} changes
 */
function send(changes) {
  return postJson("/api/preferences", changes, { keepalive: true }).then(
    ({ status }) => status < 500 && status !== 429,
    () => false,
  );
}

function showLook() {
  Object.assign(document.documentElement.dataset, {
    theme: preference("theme"),
    deck: preference("deck"),
    felt: preference("felt"),
    print: preference("large_print") ? "large" : "usual",
  });
  // A phone's own bar continues the site's header.
  const bar = getComputedStyle(document.documentElement).getPropertyValue("--felt-deep").trim();
  for (const meta of findAll("meta[name=theme-color]", HTMLMetaElement)) meta.content = bar;
}

/** @type {(changes: Values, unsaved: Values) => void} */
function keepCopy(changes, unsaved) {
  if (!hasLeft()) write("settings", { current: { ...readCopy().current, ...changes }, unsaved });
}

addEventListener("storage", ({ key, newValue }) => {
  // A guest's page must see a login in another tab, to know of the logout after it.
  if (hasLeft() || key !== "settings") return;
  apply(JSON.parse(newValue ?? "{}").unsaved ?? {});
});
addEventListener("pagehide", () => hasUnsaved() && send(unsaved()));
showLook();
write("settings", { current, unsaved: unsaved() });
save();
