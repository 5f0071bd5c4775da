// Keeps dist/ in step with the TypeScript sources. Plain JavaScript, as it runs before any build.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const root = path.join(__dirname, "..", "..");
/** The grader, and the parts of the starter that it imports. */
const SOURCE_FOLDERS = ["grader", "starter/lint", "starter/tools/code"];
const NOT_BUILT = new Set(["tests", "node_modules"]);

/**
 * @param {string} folder - relative to the root
 * @returns {string[]} the TypeScript files below it
 */
function sourcesIn(folder) {
  if (!fs.existsSync(path.join(root, folder))) return [];
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.join(folder, entry.name);
    if (entry.isDirectory()) return NOT_BUILT.has(entry.name) ? [] : sourcesIn(name);
    return /(?<!\.d)\.ts$/.test(name) ? [name] : [];
  });
}

/** @param {string} file */
function modified(file) {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * Makes a file in one step, as several commands may build at once.
 * @param {string} file
 * @param {(partial: string) => void} write
 */
function replace(file, write) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const partial = `${file}.${process.pid}`;
  write(partial);
  fs.renameSync(partial, file);
}

/** A release needs two files that `npm pack` leaves out under their own names. */
function keepForPackage() {
  const kept = { "starter/.gitignore": "starter.gitignore", "package-lock.json": "lockfile.json" };
  for (const [from, to] of Object.entries(kept)) {
    const [source, copy] = [path.join(root, from), path.join(root, "dist", "kept", to)];
    if (modified(source) <= modified(copy)) continue;
    fs.mkdirSync(path.dirname(copy), { recursive: true });
    fs.writeFileSync(copy, fs.readFileSync(source));
  }
}

/** Makes the sandbox's engine, if it is older than the published one or than its recipe. */
function buildEngine() {
  const source = require.resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const recipe = path.join(__dirname, "inline-engine.mjs");
  const output = path.join(root, "dist", "grader", "sandbox", "quickjs.wasm");
  if (modified(output) >= Math.max(modified(source), modified(recipe))) return;
  replace(output, (partial) => execFileSync(process.execPath, [recipe, source, partial]));
}

/** Compiles each source that is newer than its output. `npm run typecheck` checks the types. */
function build() {
  // An installed package comes built, and has no tsconfig.json.
  if (!fs.existsSync(path.join(root, "tsconfig.json"))) return;
  keepForPackage();
  buildEngine();
  for (const name of SOURCE_FOLDERS.flatMap(sourcesIn)) {
    const source = path.join(root, name);
    const output = path.join(root, "dist", name.replace(/\.ts$/, ".js"));
    if (modified(output) >= modified(source)) continue;
    const ts = require("typescript");
    const { outputText } = ts.transpileModule(fs.readFileSync(source, "utf8"), {
      fileName: "source.cts",
      compilerOptions: { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.Node20 },
    });
    replace(output, (partial) => fs.writeFileSync(partial, outputText));
  }
}

module.exports = { build, modified, root };
if (require.main === module) build();
