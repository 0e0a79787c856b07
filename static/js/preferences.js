import { sleep } from "./clock.js";
import { readJson } from "./dom.js";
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
/** @typedef {(name: string, value: unknown) => void} Listener */

const hasLeft = watchLogout();
/** A copy in the browser serves a page that the server did not, and keeps changes made offline. */
const copy = read("settings") ?? {};
const served = readJson("boot")?.offline ? copy.current : readJson("preferences");
/** @type {Record<string, unknown>} */
const current = { ...served, ...copy.unsaved };
/** @type {Set<Listener>} */
const listeners = new Set();
/** @type {Record<string, unknown>} */
let unsaved = copy.unsaved ?? {};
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
  current[name] = value;
  unsaved[name] = value;
  showLook();
  keepCopy();
  for (const listener of listeners) listener(name, value);
  save();
}

/** @param {Listener} listener */
export function onPreference(listener) {
  listeners.add(listener);
}

/** One request at a time, so that an older choice cannot overtake a newer one. */
async function save() {
  if (saving) return;
  saving = true;
  while (Object.keys(unsaved).length && !hasLeft()) {
    const sent = { ...unsaved };
    if (await send(sent)) {
      const since = Object.entries(unsaved).filter(([name, value]) => value !== sent[name]);
      unsaved = Object.fromEntries(since);
      keepCopy();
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
}

function keepCopy() {
  if (!hasLeft()) write("settings", { current, unsaved });
}

// A guest's page must see a login in another tab, to know of the logout after it.
addEventListener("storage", hasLeft);
addEventListener("pagehide", () => {
  if (Object.keys(unsaved).length && !hasLeft()) send(unsaved);
});
showLook();
keepCopy();
save();
