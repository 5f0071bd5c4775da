// Students get all of starter/, so it must stand alone and give nothing away.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import ts from "typescript";
import { assignmentNames } from "../../cli/assignments";
import { kitPath } from "../../files/kit";
import { secretsIn } from "../../publish/proof/secrets";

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

test("nothing in the starter refers to a file outside it, or to a package that it lacks", () => {
  expect(starter.flatMap(({ file, text }) => outsideReferences(file, text))).toEqual([]);
  const planted = 'import "../../solution/a"; import "playwright-core"; import "../lint/config";';
  expect(outsideReferences("starter/kit/a.ts", planted)).toHaveLength(2);
});

test("the starter has no link to another place", () => {
  expect(starter.filter(({ file }) => fs.lstatSync(kitPath(file)).isSymbolicLink())).toEqual([]);
});

test("the starter has no solution code and no hidden check", () => {
  expect(
    secretsIn(new Map(starter.map(({ file, text }) => [file, text])), assignmentNames()),
  ).toEqual([]);
});

test("a secret is found under any name, and in a comment", () => {
  const read = (file) => fs.readFileSync(kitPath(file), "utf8");
  const planted = new Map<string, string | Buffer>([
    ["a.md", read("solution/jman/src/Walker.ts")],
    ["b.ts", read("solution/robots/src/Robot.ts").replace(/^/gm, "// ")],
    ["c.ts", read("grader/assignments/jman/checks/walker.test.ts")],
    ["d.tgz", Buffer.from([0x1f, 0x8b, 0xff])],
  ]);
  expect(secretsIn(planted, assignmentNames()).map(({ file, text }) => [file, text])).toEqual([
    ["a.md", "This holds solution code."],
    ["b.ts", "This holds solution code."],
    ["c.ts", "This holds a hidden check."],
    ["d.tgz", "This is not text, so it cannot be checked."],
  ]);
});
