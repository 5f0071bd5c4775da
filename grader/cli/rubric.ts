import type { Assignment } from "../judging/assignment";
import { listChecks } from "../judging/harness/run-tests";
import { switchedSources } from "../judging/own-tests/hidden";
import { UsageError } from "../model/usage-error";
import { gradesTests, loadRubric, readVariant, unpricedIn, type Rubric } from "../scoring/rubric";
import { loadVariant, settingsOf, unlistedChecks } from "./assignments";

/** The assignment's own rubric, under the instructor's file if there is one. */
export function readRubric(assignment: Assignment, ids: string[], file?: string): Rubric {
  try {
    return { ...loadRubric(assignment.name, ids, file), variant: assignment.variant };
  } catch (error) {
    // An id that is unknown may well be in such a file.
    if (error instanceof UsageError)
      error.message = [error.message, ...unlistedChecks(assignment)].join("\n");
    throw error;
  }
}

/** The same, but it is an error if a check has no points, or names one that does not exist. */
export function rubricOf(assignment: Assignment, file?: string): Rubric {
  const ids = listChecks(assignment).map(({ id }) => id);
  const rubric = readRubric(assignment, ids, file);
  const unpriced = unpricedIn(rubric, ids).join(", ");
  const own = `grader/assignments/${assignment.name}/rubric.yaml`;
  if (unpriced) throw new UsageError(`${own} gives no points for the check ${unpriced}.`);
  // A fault in these is the instructor's to mend, before any student is graded.
  if (gradesTests(rubric)) switchedSources(assignment, assignment.loadHidden(), String);
  return rubric;
}

/** An assignment, in the variant that the instructor's file asks for. */
export function assignmentUnder(name: string, file?: string): Assignment {
  return loadVariant(name, readVariant(name, settingsOf(name), file));
}
