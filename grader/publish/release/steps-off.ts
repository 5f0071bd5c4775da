// Takes what only checks that are off would ask for out of the students' steps.
import ts from "typescript";
import { edited, editsOfFile } from "../../files/variant";
import type { Assignment } from "../../judging/assignment";
import type { Rubric } from "../../scoring/rubric";
import type { Files } from "./files";

const STEP_FILE = /\/steps\/(\d+)-[^/]+\.test\.ts$/;

/** Each `test(...)` or `test.each(...)(...)` of a file, with its title as it is written. */
export function testsIn(text: string): { title: string; from: number; to: number }[] {
  const find = (node: ts.Node): ReturnType<typeof testsIn> =>
    ts.isExpressionStatement(node) &&
    ts.isCallExpression(node.expression) &&
    /^test\b/.test(node.getText())
      ? [{ title: node.expression.arguments[0].getText(), from: node.pos, to: node.end }]
      : node.getChildren().flatMap(find);
  return find(ts.createSourceFile("step.ts", text, ts.ScriptTarget.Latest, true));
}

function isOff({ points, off }: Rubric, check: string): boolean {
  return check.endsWith(".")
    ? !Object.keys(points).some((id) => id.startsWith(check))
    : off.includes(check);
}

/** Removes a step from the handout, and gives each later one the number before its own. */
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

/** The starter without the tests of the checks that are off, and without a step that has no other. */
export function withoutChecksOff(starter: Files, assignment: Assignment, rubric: Rubric): Files {
  if (rubric.off.length === 0) return starter;
  const { name, stepTests = [], editsIfOff = {} } = assignment;
  const edits = rubric.off.map((id) => editsIfOff[id] ?? {});
  const isDropped = (title: string): boolean =>
    stepTests.some(
      ([pattern, ...checks]) => pattern.test(title) && checks.some((id) => isOff(rubric, id)),
    );
  const files = new Map(starter);
  const emptied: number[] = [];
  for (const [file, content] of starter) {
    const own = editsOfFile(edits, `starter/${file}`);
    if (own.length === 0 && !STEP_FILE.test(file)) continue;
    let text = edited(file, String(content).replaceAll("\r\n", "\n"), own);
    for (const { title, from, to } of testsIn(text).toReversed()) {
      if (isDropped(title)) text = text.slice(0, from) + text.slice(to);
    }
    files.set(file, text);
    if (!STEP_FILE.test(file) || testsIn(text).length > 0) continue;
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

/** The checks that still earn points, although each of their tests went with another check. */
export function checksWithoutTests({ stepTests = [] }: Assignment, rubric: Rubric): string[] {
  return Object.keys(rubric.points).filter((id) => {
    const own = stepTests.map(([, ...checks]) => checks).filter((checks) => checks.includes(id));
    return own.length > 0 && own.every((checks) => checks.some((other) => isOff(rubric, other)));
  });
}
