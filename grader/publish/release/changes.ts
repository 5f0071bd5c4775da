import type { Assignment } from "../../judging/assignment";
import { changesOf, OFF, type Change } from "../../model/variant";
import { gradesTests, type Rubric } from "../../scoring/rubric";

/** What `#variant tests` and `#when graded` mark. */
export const GRADED_TESTS: Change = { subject: "tests", value: "graded" };

/** Such as "docs.*", which stands for all the checks of a subject. */
export const wildcardOf = (id: string): string => id.replace(/\..*/, ".*");

/** The checks that are off, and the wildcard of each subject that has no check left. */
export function namesOff({ points, off }: Rubric): string[] {
  const on = Object.keys(points).map(wildcardOf);
  return [
    ...new Set([...off, ...off.map(wildcardOf).filter((wildcard) => !on.includes(wildcard))]),
  ];
}

/** All that a rubric changes in the kit's files: by its variant, and by the checks that are off. */
export function changesUnder(assignment: Assignment, rubric: Rubric): Change[] {
  const { settings, variant, editsIfOff = {} } = assignment;
  return [
    ...changesOf(settings, variant),
    ...(gradesTests(rubric) ? [GRADED_TESTS] : []),
    ...namesOff(rubric).map((id) => ({ subject: id, value: OFF, edits: editsIfOff[id] })),
  ];
}
