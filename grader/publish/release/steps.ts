// The students' steps in a release: without the tests of the checks that the rubric turns off.
import ts from "typescript";
import { resolved } from "../../files/adapt";
import { adaptedStarterFiles, markedText } from "../../files/kit";
import { changesInForce } from "../../files/variant";
import type { Assignment } from "../../judging/assignment";
import type { Rubric } from "../../scoring/rubric";
import { namesOff } from "./changes";
import type { Files } from "./files";

const STEP_FILE = /\/steps\/(\d+)-[^/]+\.test\.ts$/;

interface Test {
  /** As it is written, with its quotes. */
  title: string;
  /** Check ids. One such as "docs.*" stands for all the checks of a subject. */
  checks: string[];
  from: number;
  to: number;
}

/** The ids in the `// Checks:` comments of some lines. */
export function checksNamedIn(text: string): string[] {
  return text.match(/(?<=\/\/ Checks:.*)[^\s,]+/g) ?? [];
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
    const byComment = checksNamedIn(above);
    const byTitle = stepTests.flatMap(([pattern, ...ids]) => (pattern.test(title) ? ids : []));
    const checks = [...byComment, ...byTitle.map((id) => id.replace(/\.$/, ".*"))];
    return [{ title, checks, from: node.pos, to: node.end }];
  }
  return find(ts.createSourceFile("step.ts", text, ts.ScriptTarget.Latest, true));
}

function isDropped({ checks }: Test, rubric: Rubric): boolean {
  return namesOff(rubric).some((name) => checks.includes(name));
}

/** Students never see a check's id, so the comments that name checks would only puzzle them. */
const CHECKS_COMMENT = /^[ \t]*\/\/ Checks:.*\n/gm;

/** Whether a mark has taken an item with this number out of the handout. */
function hasLeftHandout(step: number, name: string, files: Files): boolean {
  const file = `starter/${name}/HANDOUT.md`;
  const whole = resolved(file, markedText(file), changesInForce(name));
  const countIn = (text: string): number => text.split(`\n${step}. `).length;
  return countIn(String(files.get(`${name}/HANDOUT.md`))) < countIn(whole);
}

/** A step with no test left is dropped. If it has left the handout too, the later ones move up. */
export function withStepsOn(starter: Files, assignment: Assignment, rubric: Rubric): Files {
  const files: Files = new Map([...starter].filter(([file]) => !STEP_FILE.test(file)));
  let gaps = 0;
  for (const [file, content] of [...starter].filter(([file]) => STEP_FILE.test(file))) {
    const step = Number(STEP_FILE.exec(file)?.[1]);
    const tests = testsIn(String(content), assignment);
    const dropped = tests.filter((test) => isDropped(test, rubric));
    if (dropped.length > 0 && dropped.length === tests.length) {
      if (hasLeftHandout(step, assignment.name, starter)) gaps++;
      continue;
    }
    const text = dropped
      .reduceRight((all, { from, to }) => all.slice(0, from) + all.slice(to), String(content))
      .replace(CHECKS_COMMENT, "")
      .replace(/(?<=^\W*Step )\d+/, `${step - gaps}`);
    files.set(gaps > 0 ? file.replace(/(?<=\/steps\/)\d+/, `${step - gaps}`) : file, text);
  }
  return files;
}

/** The checks that still earn points, but lose all their tests to other checks that are off. */
export function checksWithoutTests(assignment: Assignment, rubric: Rubric): string[] {
  const tests = [...adaptedStarterFiles(assignment.name)].flatMap(([file, content]) =>
    STEP_FILE.test(file) ? testsIn(String(content), assignment) : [],
  );
  return Object.keys(rubric.points).filter((id) => {
    const own = tests.filter(({ checks }) => checks.includes(id));
    return own.length > 0 && own.every((test) => isDropped(test, rubric));
  });
}
