// Checks what static/ uses against MDN's compatibility data. It reads names, not meanings, so it
// misses a new method that shares its name with an old one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const STATIC = new URL("../../static/", import.meta.url);

/** docs/player/playing.md states these. */
const OLDEST = { chrome: 111, firefox: 115, safari: 16.4, safari_ios: 16.4 };

/** Newer features that the site works without, and what happens then. */
const OPTIONAL = {
  ":has": "controls.css outlines the chosen segment, and the rest is polish",
  ":popover-open": "plain_menu.js opens the menu",
  ".hidePopover": "the same",
  "@property": "--strip works unregistered",
  "text-wrap": "headings wrap unevenly",
  "text-size-adjust": "Safari has it prefixed",
  "user-select": "the same",
  "forced-color-adjust": "Safari forces no colours",
  "scrollbar-width": "scrollbars are wider",
  cursor: "a phone has none",
  resize: "a phone cannot resize a text area",
  ".userActivation": "sound.js asks whether it is there",
  ".hasBeenActive": "the same",
  ".changedTouches": "a Mac has no touch screen",
  ".share": "the result is copied instead",
};

function works(feature) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some((entry) => {
      const added = Number.parseFloat(String(entry.version_added).replace("≤", ""));
      const removed = Number.parseFloat(entry.version_removed) <= oldest;
      return added <= oldest && !(removed || entry.flags || entry.prefix || entry.alternative_name);
    }),
  );
}

const features = (parent) => Object.entries(parent ?? {}).filter(([, each]) => each.__compat);
const found = (source, pattern) => [...source.matchAll(pattern)].map((match) => match.slice(1));

/** Every feature under these, by its name alone. */
function byName(...parents) {
  const names = new Map();
  for (const [key, feature] of parents.flatMap(features)) {
    const name = key.replace(/_static$/, "");
    names.set(name, [...(names.get(name) ?? []), feature]);
  }
  return names;
}

const { css, api, javascript } = data;
const children = (parent) => Object.values(parent);
const cssFunctions = byName(css.types, ...children(css.types));
const globals = { ...api, ...javascript.builtins };
const members = byName(...children(globals));
// A style's properties are listed only under their CSS names.
for (const [name, feature] of features(css.properties)) {
  const member = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  members.get(member)?.push(feature);
}

/** Pairs of a name and the features that it may mean. */
function* usedInCss(source) {
  for (const [name, value] of found(source, /^\s+([a-z][a-z-]*): ([^;{]*);/gm)) {
    yield [name, [css.properties[name]]];
    if (!(name in OPTIONAL)) yield [`${name}: ${value}`, [css.properties[name]?.[value]]];
  }
  for (const [name] of found(source, /(?<![\w:@-])([a-z-]+)\(/g)) {
    yield [`${name}()`, cssFunctions.get(name)];
  }
  for (const [name] of found(source, /:([a-z][a-z-]+)/g)) yield [`:${name}`, [css.selectors[name]]];
  for (const [name] of found(source, /@([a-z-]+)/g)) yield [`@${name}`, [css["at-rules"][name]]];
  for (const [unit] of found(source, /\d([a-z]+)\b/g)) yield [unit, [css.types.length[unit]]];
  if (source.includes("&")) yield ["&", [css.selectors.nesting]];
}

/** @param {Set<string>} ours Members that the site defines for itself. */
function* usedInJs(source, ours) {
  for (const [name, member] of found(source, /(?<![\w.])([A-Z]\w+|navigator|document)\.(\w+)/g)) {
    const owner = globals[name[0].toUpperCase() + name.slice(1)];
    yield [`.${member}`, [owner?.[`${member}_static`] ?? owner?.[member]]];
  }
  for (const [name] of found(source, /new ([A-Z]\w+)/g)) {
    if (!ours.has(name)) yield [name, [globals[name]]];
  }
  // A one-word name is too often a key of the site's own JSON.
  for (const [name] of found(source, /(?<!\.)\.([a-z]+[A-Z]\w+|[a-z]+(?=\())/g)) {
    if (!ours.has(name)) yield [`.${name}`, members.get(name)];
  }
  for (const [name] of found(source, /(?<![\w.#])([a-z]+[A-Z]\w+)\(/g)) {
    if (!ours.has(name)) yield [name, [api[name] ?? api.Window[name]]];
  }
}

function tooNew(used) {
  const names = [...used]
    .map(([name, meanings]) => [name, (meanings ?? []).filter((each) => each?.__compat)])
    .filter(([name, meanings]) => meanings.length && !meanings.some(works) && !(name in OPTIONAL));
  return [...new Set(names.map(([name]) => name))];
}

function sources(extension) {
  const read = (path) => readFileSync(new URL(path, STATIC), "utf8");
  return readdirSync(STATIC, { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => [path, read(path).replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "")]);
}

const faults = (files, scan) =>
  files.flatMap(([path, source]) => tooNew(scan(source)).map((name) => `${path}: ${name}`));

test("the check knows a new feature from an old one", () => {
  const rules = "a {\n  color: light-dark(red, blue);\n  inset: 0;\n}\n@starting-style {}";
  assert.deepEqual(tooNew(usedInCss(rules)), ["light-dark()", "@starting-style"]);
  const code = "AbortSignal.any([]); a.ariaDisabled = b.toReversed(); requestIdleCallback(c);";
  const expected = [".any", ".ariaDisabled", "requestIdleCallback"];
  assert.deepEqual(tooNew(usedInJs(code, new Set())), expected);
});

test("every stylesheet works in the oldest browsers", () => {
  assert.deepEqual(faults(sources(".css"), usedInCss), []);
});

test("every script works in the oldest browsers", () => {
  const files = sources(".js");
  const definition =
    /(?:function|class|const) (\w+)|^ {2}(?:async |get |static )?(\w+)(?:\(.*\) \{| = )/gm;
  const ours = new Set(files.flatMap(([, source]) => found(source, definition).flat()));
  assert.deepEqual(
    faults(files, (source) => usedInJs(source, ours)),
    [],
  );
});
