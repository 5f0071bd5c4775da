import type { Problem } from "../../model/problem";
import { choiceOf, nearMiss, quoted } from "../../scoring/choices";

const MAX_LISTED = 12;

/** A problem for each of the `names` that is not among the `known` ones of its `kind`. */
export function unknownNames(
  names: string[],
  kind: string,
  known: string[],
  place: Pick<Problem, "file" | "line">,
): Problem[] {
  return names
    .filter((name) => !known.includes(name))
    .map((name) => {
      const near = choiceOf(name, known) ?? nearMiss(name, known);
      const otherwise =
        known.length > 0 && known.length <= MAX_LISTED
          ? `Write one of these: ${known.join(", ")}.`
          : "Correct it, or remove it.";
      const remedy = near ? `Did you mean ${quoted(near)}?` : otherwise;
      return { ...place, text: `${quoted(name)} is not ${kind}.`, remedy };
    });
}
