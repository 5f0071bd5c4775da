import type { Assignment } from "../judging/assignment";
import { listChecks } from "../judging/harness/run-tests";
import { loadRubric, type Rubric } from "../scoring/rubric";

/** The rubric in force: the assignment's own, under the instructor's file if there is one. */
export function rubricOf(assignment: Assignment, file?: string): Rubric {
  const ids = listChecks(assignment).map(({ id }) => id);
  return loadRubric(assignment.name, ids, file);
}
