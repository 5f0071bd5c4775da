import type { Assignment } from "../../judging/assignment";
import { changesOf, OFF, type Change } from "../../model/variant";
import type { Rubric } from "../../scoring/rubric";

/** Such as "docs.*", which stands for all the checks of a subject. */
export const wildcardOf = (id: string): string => id.replace(/\..*/, ".*");

/** All that a rubric changes in the kit's files: by its variant, and by the checks that are off. */
export function changesUnder(assignment: Assignment, { points, off }: Rubric): Change[] {
  const { settings, variant, editsIfOff = {} } = assignment;
  const on = Object.keys(points).map(wildcardOf);
  const wholly = new Set(off.map(wildcardOf).filter((wildcard) => !on.includes(wildcard)));
  return [
    ...changesOf(settings, variant),
    ...[...new Set(off), ...wholly].map((id) => ({
      subject: id,
      value: OFF,
      edits: editsIfOff[id],
    })),
  ];
}
