import type { Assignment } from "../judging/assignment";
import type { Grading } from "../model/outcome";
import { differences, originalOf, variantText, type Variant } from "../model/variant";

/** Warn only from this many students on. Fewer may simply share a mistake. */
const FEWEST = 3;

/** Warns if most of a class follows the rules of another variant than the one being graded. */
export function otherVariantWarnings(
  { settings, variant }: Assignment,
  gradings: Grading[],
): string[] {
  // Work that passes no check shows no rules at all.
  const seen = gradings.flatMap((one) =>
    one.status === "graded" && one.checks.some(({ share }) => share > 0) ? [one.follows ?? {}] : [],
  );
  const isMost = ([name, value]: [string, string]): boolean =>
    seen.filter((follows) => follows[name] === value).length >=
    Math.max(FEWEST, (seen.length + 1) / 2);
  const theirs: Variant = Object.fromEntries(
    seen.flatMap((follows) => Object.entries(follows)).filter(isMost),
  );
  if (Object.keys(theirs).length === 0) return [];
  const whole = { ...variant, ...theirs };
  const changed = differences(originalOf(settings), whole).map((name) => [name, whole[name]]);
  const remedy =
    changed.length > 0
      ? `"${variantText(Object.fromEntries(changed))}" in the rubric file`
      : "no variant";
  return [
    `Most of the class plays by other rules than those it was graded by. If your release had those, upload nothing, and grade again with ${remedy}.`,
  ];
}
