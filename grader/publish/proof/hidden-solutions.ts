// Proves that the solutions on which students' tests run are as right, or as wrong, as they claim.
import { linesWith } from "../../files/kit";
import type { Assignment } from "../../judging/assignment";
import { numberOf, switchedSources, type Departure } from "../../judging/own-tests/hidden";
import type { Problem } from "../../model/problem";
import { categoryOf } from "../../model/result";
import { outcomesOf } from "./outcomes";

/** The rule checks that one of them does not pass. */
async function failures(assignment: Assignment, solution: Departure): Promise<string[]> {
  const hidden = assignment.loadHidden();
  const sources = switchedSources(
    assignment,
    hidden,
    (one) => `${one === numberOf(solution, hidden)}`,
  );
  return (await outcomesOf(assignment, sources))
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
  for (const one of correct) {
    const { differs } = one;
    const failed = (await failures(assignment, one)).filter((id) => !off.includes(id));
    if (failed.length > 0)
      report(differs, `The correct solution that ${differs} fails ${failed.join(", ")}.`);
  }
  for (const one of faulty) {
    const { name, check } = one;
    if (off.includes(check)) continue;
    if (!(await failures(assignment, one)).includes(check))
      report(name, `The faulty solution "${name}" does not fail ${check}.`);
  }
  return problems;
}
