// All that is wrong with a release, found before any of it is written.
import { parse } from "../../../starter/kit/code/compile/parse";
import type { Side } from "../../files/kit";
import type { Assignment } from "../../judging/assignment";
import type { ListedCheck } from "../../judging/harness/run-tests";
import { TESTS_RULE } from "../../judging/own-tests/checks";
import { TESTS_CATCH } from "../../model/outcome";
import type { Problem } from "../../model/problem";
import { gradesTests, type Rubric } from "../../scoring/rubric";
import { changesUnder, wildcardOf } from "../release/changes";
import type { Files } from "../release/files";
import { markProblems } from "./marks";
import { modelAnswerProblems } from "./model-answer";
import { inKit } from "./origin";
import { citationProblems, idProblems, linkProblems } from "./references";
import { secretsIn } from "./secrets";
import { ruleWarnings } from "./stale-rules";

export interface Draft {
  assignment: Assignment;
  checks: ListedCheck[];
  rubric: Rubric;
  /** Both by their paths in a student's folder. */
  starter: Files;
  solution: Files;
}

export interface Proof {
  problems: Problem[];
  warnings: Problem[];
  /** False if the code could not be tried, so that mending the problems may bring up more. */
  isComplete: boolean;
}

function syntaxProblems(name: string, side: Side, files: Files): Problem[] {
  return [...files].flatMap(([file, text]) => {
    const parsed = new RegExp(`^${name}/src/.*\\.ts$`).test(file) && parse(file, `${text}`, true);
    if (!parsed || !("fault" in parsed)) return [];
    const place = inKit(name, files, { file, line: parsed.fault.line }, [side]);
    return { ...place, text: parsed.fault.text, remedy: "Mend that line." };
  });
}

/** @param all - the names of all assignments */
export async function prove(draft: Draft, all: string[]): Promise<Proof> {
  const { assignment, checks, rubric, starter, solution } = draft;
  const { name } = assignment;
  const ids = [...new Set(checks.flatMap(({ id }) => [id, wildcardOf(id)]))];
  const marks = markProblems(assignment, ids, changesUnder(assignment, rubric));
  const syntax = [
    ...syntaxProblems(name, "starter", starter),
    ...syntaxProblems(name, "solution", solution),
  ];
  const isComplete = syntax.length === 0 && !marks.some(({ file }) => /\/src\/|^grader/.test(file));
  const handout = String(starter.get(`${name}/HANDOUT.md`));
  const on = checks.filter(({ id }) => !rubric.off.includes(id));
  if (gradesTests(rubric)) on.push({ id: TESTS_CATCH, rule: TESTS_RULE });
  const citations = citationProblems(name, on, handout, isComplete);
  const problems = [
    ...marks,
    ...syntax,
    ...idProblems(assignment, checks, ids, rubric),
    ...citations.filter(({ isSure }) => isSure),
    ...linkProblems(name, handout),
  ];
  if (isComplete) {
    problems.push(
      ...secretsIn(starter, all).map((one) => ({
        ...one,
        ...inKit(name, starter, one, ["starter"]),
      })),
      ...(await modelAnswerProblems(assignment, rubric, starter, solution)),
    );
  }
  const warnings = [...ruleWarnings(assignment), ...citations.filter(({ isSure }) => !isSure)];
  return { problems, warnings, isComplete };
}
