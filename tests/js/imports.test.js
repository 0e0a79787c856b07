// Which scripts may import which. An import for the type checker counts too.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const SCRIPTS = new URL("../../static/js/", import.meta.url);

/** Each may import only those after it. Any other folder is a feature's. */
const LAYERS = [
  ["moderation"],
  ["analysis/review", "analysis/solve"],
  ["analysis/exercise"],
  ["analysis/board", "analysis/placing"],
  ["analysis"],
  ["play offline"], // one layer, since the table and its offline copy need each other
  ["game"],
  ["board"],
  ["deck"],
];
/** Like the scripts at the top, these serve any page. */
const SHARED = ["", "live", "share"];

const imports = readdirSync(SCRIPTS, { recursive: true })
  .filter((file) => file.endsWith(".js"))
  .flatMap((file) =>
    [...readFileSync(new URL(file, SCRIPTS), "utf8").matchAll(/"(\.\.?\/[^"]+\.js)"/g)].map(
      ([, path]) => [file, posix.join(posix.dirname(file), path)],
    ),
  );

const PARTS = LAYERS.flat();
const partOf = (file) =>
  PARTS.find((part) => part.split(" ").some((folder) => file.startsWith(`${folder}/`))) ??
  (file.includes("/") ? file.split("/")[0] : "");
const layerOf = (part) => LAYERS.findIndex((layer) => layer.includes(part));
const isFeature = (part) => !PARTS.includes(part) && !SHARED.includes(part);

/** The imports from one part to another that break a rule. */
const breaking = (isBroken) =>
  imports.filter(([a, b]) => partOf(a) !== partOf(b) && isBroken(partOf(a), partOf(b)));

test("only a feature's own scripts import from its folder", () => {
  assert.ok(imports.some(([, imported]) => isFeature(partOf(imported))));
  assert.deepEqual(
    breaking((_, to) => isFeature(to)),
    [],
  );
});

test("imports run down the layers", () => {
  assert.deepEqual(
    breaking((from, to) => layerOf(to) >= 0 && layerOf(to) <= layerOf(from)),
    [],
  );
});
