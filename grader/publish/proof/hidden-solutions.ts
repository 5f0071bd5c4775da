// Proves that the solutions on which students' tests run are as right, or as wrong, as they claim.
import { linesWith } from "../../files/kit";
import type { Assignment } from "../../judging/assignment";
import { grade } from "../../judging/grade";
import { switchedSources } from "../../judging/own-tests/hidden";
import type { Problem } from "../../model/problem";
import { categoryOf } from "../../model/result";

/** The rule checks that one of them does not pass. */
async function failures(assignment: Assignment, solution: number): Promise<string[]> {
  const sources = switchedSources(
    assignment,
    assignment.loadHidden(),
    (one) => `${one === solution}`,
  );
  const grading = await grade(assignment, async () => ({
    sources,
    renamedFrom: new Map(),
    notes: [],
  }));
  if (grading.status !== "graded") return [grading.cause.split("\n")[0]];
  return grading.checks
    .filter(({ id, status }) => categoryOf(id) === "rules" && status !== "passed")
    .map(({ id }) => id);
}

/** @throws UsageError if there are none, or if an edit does not fit */
export async function hiddenSolutionProblems(
  assignment: Assignment,
  off: string[],
): Promise<Problem[]> {
  const { correct, faulty } = assignment.loadHidden();
  const folder = `grader/assignments/${assignment.name}`;
  const problems: Problem[] = [];
  const report = (label: string, text: string): number =>
    problems.push({
      ...(linesWith(folder, `"${label}"`)[0] ?? { file: `${folder}/hidden-solutions.ts` }),
      text,
      remedy: "Mend its edits, which have to follow the solution and your variant.",
    });
  for (const [index, { differs }] of correct.entries()) {
    const failed = (await failures(assignment, index)).filter((id) => !off.includes(id));
    if (failed.length > 0)
      report(differs, `The correct solution that ${differs} fails ${failed.join(", ")}.`);
  }
  for (const [index, { name, check }] of faulty.entries()) {
    if (off.includes(check)) continue;
    if (!(await failures(assignment, correct.length + index)).includes(check))
      report(name, `The faulty solution "${name}" does not fail ${check}.`);
  }
  return problems;
}
