import type { Assignment } from "../checks/check";
import { loadRubric, type Rubric } from "../scoring/rubric";

/** The rubric in force: the assignment's own, under the instructor's file if there is one. */
export function rubricOf({ layout, checks }: Assignment, file: string | undefined): Rubric {
  return loadRubric(
    layout.name,
    checks.map(({ id }) => id),
    file,
  );
}
