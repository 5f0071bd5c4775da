// Students get all of starter/, so it must stand alone and give nothing away.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import ts from "typescript";
import { kitPath } from "../../model/kit";

/** The text files that Git has or would add below `folder`, by their path from the root. */
function filesIn(folder: string) {
  const listed = execFileSync("git", ["ls-files", "-z", "-co", "--exclude-standard", folder], {
    cwd: kitPath(),
    encoding: "utf8",
  });
  return listed
    .split("\0")
    .filter((file) => file && !/\.png$|package-lock/.test(file) && fs.existsSync(kitPath(file)))
    .map((file) => ({ file, text: fs.readFileSync(kitPath(file), "utf8") }));
}

const starter = filesIn("starter");
const { packages } = JSON.parse(fs.readFileSync(kitPath("starter", "package-lock.json"), "utf8"));

function outsideReferences(file: string, text: string) {
  const leaves = (target: string) =>
    !`${path.posix.join(path.posix.dirname(file), target)}/`.startsWith("starter/");
  const quoted = [...text.matchAll(/["'`(](\.\.\/[^"'`)\s]*)/g)].map((match) => match[1]);
  const imported = /\.[cm]?[jt]s$/.test(file)
    ? ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName)
    : [];
  const notInstalled = imported.filter((name) => {
    const owner = /^(@[^/]+\/)?[^/]*/.exec(name)![0];
    return !(name.startsWith(".") || isBuiltin(name) || `node_modules/${owner}` in packages);
  });
  return [...quoted.filter(leaves), ...notInstalled].map((target) => `${file}: ${target}`);
}

/** Every run of `length` words and signs, whatever the layout. Imports and comments are no secret. */
function runsOf(text: string, length: number) {
  const code = text.replace(/\/\*[^]*?\*\/|\/\/.*|^import [^;]*;/gm, "");
  const tokens = code.match(/\w+|\S/g) ?? [];
  return tokens.slice(length - 1).map((_, start) => tokens.slice(start, start + length).join(" "));
}

/** The files that share a run of `length` tokens with the secrets. */
function leaks(files: typeof starter, secrets: Set<string>, length: number) {
  return files.flatMap(({ file, text }) => {
    const run = runsOf(text, length).find((each) => secrets.has(each));
    return run ? [`${file}: ${run}`] : [];
  });
}

test("nothing in the starter refers to a file outside it, or to a package that it lacks", () => {
  expect(starter.flatMap(({ file, text }) => outsideReferences(file, text))).toEqual([]);
  const planted = 'import "../../solution/a"; import "playwright-core"; import "../lint/config";';
  expect(outsideReferences("starter/tools/a.ts", planted)).toHaveLength(2);
});

test("the starter has no link to another place", () => {
  expect(starter.filter(({ file }) => fs.lstatSync(kitPath(file)).isSymbolicLink())).toEqual([]);
});

test("the starter has none of the solution's own code", () => {
  const length = 30;
  const solution = filesIn("solution").filter(({ file }) => file.endsWith(".ts"));
  // The solution repeats the given code. Whether src/ gives more away shows in the starter's score,
  // which the grading tests hold at zero.
  const isGiven = ({ file }) => /^starter\/\w+\/src\//.test(file);
  const given = new Set(starter.filter(isGiven).flatMap(({ text }) => runsOf(text, length)));
  const runs = solution.flatMap(({ text }) => runsOf(text, length));
  const secrets = new Set(runs.filter((run) => !given.has(run)));
  expect(leaks(starter, secrets, length)).toEqual([]);
  expect(leaks(solution, secrets, length)).toHaveLength(solution.length);
});

test("the starter has no hidden check", () => {
  const length = 50;
  const checks = filesIn("grader").filter(({ file }) => /^grader\/.*checks\//.test(file));
  const secrets = new Set(checks.flatMap(({ text }) => runsOf(text, length)));
  expect(leaks(starter, secrets, length)).toEqual([]);
  expect(leaks(checks, secrets, length).length).toBeGreaterThan(10);
});
