import type { Assignment } from "../judging/assignment";
import { listChecks } from "../judging/harness/run-tests";
import { UsageError } from "../model/usage-error";
import { loadRubric, readVariant, unpricedIn, type Rubric } from "../scoring/rubric";
import { loadVariant, settingsOf } from "./assignments";

/** The rubric in force: the assignment's own, under the instructor's file if there is one. */
export function rubricOf(assignment: Assignment, file?: string): Rubric {
  const ids = listChecks(assignment).map(({ id }) => id);
  const rubric = loadRubric(assignment.name, ids, file);
  const unpriced = unpricedIn(rubric, ids).join(", ");
  const own = `grader/assignments/${assignment.name}/rubric.yaml`;
  if (unpriced) throw new UsageError(`${own} gives no points for the check ${unpriced}.`);
  return { ...rubric, variant: assignment.variant };
}

/** An assignment, in the variant that the instructor's file asks for. */
export function assignmentUnder(name: string, file?: string): Assignment {
  return loadVariant(name, readVariant(name, settingsOf(name), file));
}
