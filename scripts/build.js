// Joins and shrinks the scripts and stylesheets of static/ into eightoff_site/built/, which is
// checked in so that installing needs no Node. With --check it only says whether that is current.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { rollup } from "rollup";

const SOURCE = fileURLToPath(new URL("../static", import.meta.url));
const BUILT = fileURLToPath(new URL("../eightoff_site/built", import.meta.url));

// The table's three scripts. Rollup is here because esbuild cannot be told where to split.
const [SITE, SHARED, TABLE] = ["js/site.js", "js/game/shared.js", "js/play/main.js"];
// What the table imports once it is in play. They make one file, so that they cost one request.
const LATER = [
  "offline/prepare",
  "play/celebration",
  "play/extras",
  "play/highlights",
  "play/hint",
  "play/strays",
];
const isLater = (name) => LATER.some((each) => name === `js/${each}.js`);
// It runs before the others have arrived, so it has its own copy of all that it imports.
const FIRST_SIGHT = "js/play/first_sight.js";
const TABLE_STYLES = ["css/base.css", "css/play/all.css"];
const OFFLINE_LIST = "js/offline/files.json";

const nameOf = (path, folder = SOURCE) => relative(folder, path).replaceAll(sep, "/");

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
  return paths
    .filter((path) => statSync(path).isFile())
    .map((path) => nameOf(path, folder))
    .sort();
}

/** These names, and all that they lead to. */
function reachedFrom(names, leadsTo) {
  const reached = new Set(names);
  for (const name of reached) for (const next of leadsTo(name)) reached.add(next);
  return reached;
}

/** An entry is a script that no other imports, except with import(). Each gets a built file. */
async function importGraph(names) {
  const { metafile } = await esbuild.build({
    absWorkingDir: SOURCE,
    entryPoints: names,
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: BUILT,
    write: false,
    metafile: true,
  });
  const importsOf = (name) =>
    metafile.inputs[name].imports
      .filter(({ kind }) => kind !== "dynamic-import")
      .map(({ path }) => path);
  const imported = new Set(names.flatMap(importsOf));
  return { importsOf, entries: names.filter((name) => !imported.has(name)) };
}

async function buildScripts(names) {
  const { importsOf, entries } = await importGraph(names);
  const [site, table] = [SITE, TABLE].map((name) => reachedFrom([name], importsOf));
  const others = reachedFrom(
    entries.filter((name) => name !== TABLE),
    importsOf,
  );
  const fileFor = (name) => {
    if (site.has(name)) return SITE;
    if (table.has(name)) return others.has(name) ? SHARED : TABLE;
    if (isLater(name)) return "js/play/later.js";
    return name === SHARED ? SHARED : undefined;
  };
  const bundle = await rollup({
    input: Object.fromEntries(
      entries.filter((name) => !isLater(name)).map((name) => [name, join(SOURCE, name)]),
    ),
    preserveEntrySignatures: "allow-extension",
    onwarn({ message }) {
      throw new Error(message);
    },
  });
  const { output } = await bundle.generate({
    manualChunks: (path) => fileFor(nameOf(path)),
    onlyExplicitManualChunks: true,
    entryFileNames: "[name]",
    chunkFileNames: ({ name }) => (name.endsWith(".js") ? name : "js/common/[name].js"),
    // With their own names, one file's exports stay as they are when another file changes.
    minifyInternalExports: false,
    generatedCode: "es2015",
  });
  return Promise.all(
    output.map(async ({ fileName, code, imports, dynamicImports }) => {
      const small = await esbuild.transform(code, {
        minify: true,
        format: "esm",
        target: "es2022",
        charset: "utf8",
      });
      return { name: fileName, text: small.code, loads: [...imports, ...dynamicImports] };
    }),
  );
}

async function buildAlone(name) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [join(SOURCE, name)],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    charset: "utf8",
    write: false,
  });
  return { name, text: outputFiles[0].text, loads: [] };
}

async function buildStyles(names) {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: SOURCE,
    entryPoints: names,
    bundle: true,
    minifyWhitespace: true,
    charset: "utf8",
    external: ["*.woff2"],
    outbase: SOURCE,
    outdir: BUILT,
    write: false,
  });
  return outputFiles.map(({ path, text }) => ({ name: nameOf(path, BUILT), text, loads: [] }));
}

/** What the table may load. A feature's additions are the files whose names begin with "table". */
function listForOffline(files) {
  const byName = new Map(files.map((file) => [file.name, file]));
  const parts = [...byName.keys()].filter(
    (name) => basename(name).startsWith("table") && !name.includes("/play/"),
  );
  const first = [SITE, SHARED, TABLE, FIRST_SIGHT, ...TABLE_STYLES, ...parts];
  const names = [...reachedFrom(first, (name) => byName.get(name).loads)].sort();
  return { name: OFFLINE_LIST, text: `${JSON.stringify(names, null, 2)}\n` };
}

const sources = filesIn(SOURCE);
const scripts = sources.filter((name) => name.endsWith(".js") && basename(name) !== "types.js");
const styles = sources.filter((name) => name.endsWith(".css"));
const modules = scripts.filter((name) => name !== FIRST_SIGHT);
const builds = [buildScripts(modules), buildAlone(FIRST_SIGHT), buildStyles(styles)];
const files = (await Promise.all(builds)).flat();
files.push(listForOffline(files));

const isCurrent = ({ name, text }) =>
  existsSync(join(BUILT, name)) && readFileSync(join(BUILT, name), "utf8") === text;
const changed = files.filter((file) => !isCurrent(file));
const wanted = new Set(files.map(({ name }) => name));
const unwanted = existsSync(BUILT) ? filesIn(BUILT).filter((name) => !wanted.has(name)) : [];

if (process.argv.includes("--check")) {
  const stale = [...changed.map(({ name }) => name), ...unwanted];
  if (stale.length) {
    console.error(`Run \`npm run build\`. These built files are out of date: ${stale.join(", ")}`);
    process.exitCode = 1;
  }
} else {
  for (const name of unwanted) rmSync(join(BUILT, name));
  for (const { name, text } of changed) {
    mkdirSync(dirname(join(BUILT, name)), { recursive: true });
    writeFileSync(join(BUILT, name), text);
  }
}
