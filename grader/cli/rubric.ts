import type { Assignment } from "../judging/assignment";
import { loadRubric, type Rubric } from "../scoring/rubric";

/** The rubric in force: the assignment's own, under the instructor's file if there is one. */
export function rubricOf({ name, checks }: Assignment, file: string | undefined): Rubric {
  return loadRubric(
    name,
    checks.map(({ id }) => id),
    file,
  );
}
