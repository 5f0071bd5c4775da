// Removes from the students' steps the tests of the checks that the rubric turns off.
import ts from "typescript";
import { changedStarterFiles } from "../../files/kit";
import { edited, editsOfFile } from "../../files/variant";
import type { Assignment } from "../../judging/assignment";
import type { Rubric } from "../../scoring/rubric";
import { kitFiles, prefixed, type Files } from "./files";

const STEP_FILE = /\/steps\/(\d+)-[^/]+\.test\.ts$/;

interface Test {
  /** As it is written, with its quotes. */
  title: string;
  /** Check ids. One such as "docs.*" stands for all the checks of a subject. */
  checks: string[];
  from: number;
  to: number;
}

/** Each `test(...)` or `test.each(...)(...)` of a step, with the checks that it names. */
export function testsIn(text: string, { stepTests = [] }: Assignment): Test[] {
  function find(node: ts.Node): Test[] {
    const call = ts.isExpressionStatement(node) ? node.expression : undefined;
    if (!call || !ts.isCallExpression(call) || !/^test\b/.test(call.getText())) {
      return node.getChildren().flatMap(find);
    }
    const title = call.arguments[0].getText();
    const above = text.slice(node.pos, node.getStart());
    const byComment = above.match(/(?<=\/\/ Checks:.*)[^\s,]+/g) ?? [];
    const byTitle = stepTests.flatMap(([pattern, ...ids]) => (pattern.test(title) ? ids : []));
    const checks = [...byComment, ...byTitle.map((id) => id.replace(/\.$/, ".*"))];
    return [{ title, checks, from: node.pos, to: node.end }];
  }
  return find(ts.createSourceFile("step.ts", text, ts.ScriptTarget.Latest, true));
}

/** "docs.*" is off only if every check of docs is. */
function isOff({ points, off }: Rubric, check: string): boolean {
  return check.endsWith(".*")
    ? !Object.keys(points).some((id) => id.startsWith(check.slice(0, -1)))
    : off.includes(check);
}

function isDropped({ checks }: Test, rubric: Rubric): boolean {
  return checks.some((check) => isOff(rubric, check));
}

/** Removes a step from the handout, and renumbers the later steps in every file. */
function withoutStep(files: Files, name: string, gone: number): Files {
  const renumbered = (number: string): string =>
    String(Number(number) - Number(Number(number) > gone));
  const inText = (file: string, text: string): string =>
    (file.endsWith("HANDOUT.md")
      ? text.replace(/^## Steps\n[^]*?(?=^## )/m, (steps) =>
          steps
            .replace(new RegExp(`^${gone}\\. .*\\n`, "m"), "")
            .replace(/^\d+(?=\. )/gm, renumbered),
        )
      : text
    ).replace(/(?<=\bsteps? (?:\d+ and )?)\d+/gi, renumbered);
  return new Map(
    [...files].map(([file, content]) =>
      file.startsWith(`${name}/`) && /\.(ts|md)$/.test(file)
        ? [file.replace(/(?<=\/steps\/)\d+/, renumbered), inText(file, String(content))]
        : [file, content],
    ),
  );
}

/** The starter without the tests of the checks that are off, and without any step left empty. */
export function withoutChecksOff(starter: Files, assignment: Assignment, rubric: Rubric): Files {
  if (rubric.off.length === 0) return starter;
  const { name, editsIfOff = {} } = assignment;
  const edits = rubric.off.map((id) => editsIfOff[id] ?? {});
  const files = new Map(starter);
  const emptied: number[] = [];
  for (const [file, content] of starter) {
    const own = editsOfFile(edits, `starter/${file}`);
    if (own.length === 0 && !STEP_FILE.test(file)) continue;
    let text = edited(file, String(content).replaceAll("\r\n", "\n"), own);
    for (const test of testsIn(text, assignment).toReversed()) {
      if (isDropped(test, rubric)) text = text.slice(0, test.from) + text.slice(test.to);
    }
    files.set(file, text);
    if (!STEP_FILE.test(file) || testsIn(text, assignment).length > 0) continue;
    files.delete(file);
    emptied.push(Number(STEP_FILE.exec(file)?.[1]));
  }
  const published = {
    ...JSON.parse(String(files.get(`${name}/assignment.json`))),
    off: rubric.off,
  };
  files.set(`${name}/assignment.json`, `${JSON.stringify(published, null, 2)}\n`);
  return emptied.sort((a, b) => b - a).reduce((all, step) => withoutStep(all, name, step), files);
}

/** Students never see a check's id, so the comments that name checks would only puzzle them. */
export function withoutCheckComments(starter: Files): Files {
  return new Map(
    [...starter].map(([file, content]) => [
      file,
      STEP_FILE.test(file) ? String(content).replace(/^[ \t]*\/\/ Checks:.*\r?\n/gm, "") : content,
    ]),
  );
}

/** The checks that still earn points, but lose all their tests to other checks that are off. */
export function checksWithoutTests(assignment: Assignment, rubric: Rubric): string[] {
  const { name } = assignment;
  const files = new Map([
    ...prefixed(`${name}/`, kitFiles(`starter/${name}`, /node_modules/)),
    ...changedStarterFiles(name),
  ]);
  const tests = [...files].flatMap(([file, content]) =>
    STEP_FILE.test(file) ? testsIn(String(content), assignment) : [],
  );
  return Object.keys(rubric.points).filter((id) => {
    const own = tests.filter(({ checks }) => checks.includes(id));
    return own.length > 0 && own.every((test) => isDropped(test, rubric));
  });
}
