import type { Starter } from "../compile/starter";
import { summaryOf, type Documented } from "./documented";
import { NEAR_COPY, tellsBehavior } from "./flaws";
import { likeness, wordsIn } from "./wording";

/** Only the first comments are compared, as each is compared with all. */
const MOST_COMPARED = 100;

/** Another comment with the same summary, or nearly. */
interface Twin {
  twin: Documented;
  isEqual: boolean;
}

function differ(one: Documented, other: Documented, starter: Starter): boolean {
  if (one.isHelper || other.isHelper) return false;
  if (one.className === other.className)
    return one.member !== other.member && one.member !== "" && other.member !== "";
  return one.member === other.member && tellsBehavior(one, starter);
}

/** The student's comments that say what this one does, of things that behave differently. */
export function twinsOf(spec: Documented, all: Documented[], starter: Starter): Twin[] {
  const summary = summaryOf(spec);
  return all.slice(0, MOST_COMPARED).flatMap((twin) => {
    const other = summaryOf(twin);
    if (!summary || !other || !differ(spec, twin, starter)) return [];
    const isEqual = `${wordsIn(summary)}` === `${wordsIn(other)}`;
    // Within a class, one word may rightly be all the difference, as between getX and getY.
    const isNear = spec.className !== twin.className && likeness(summary, other) >= NEAR_COPY;
    return isEqual || isNear ? { twin, isEqual } : [];
  });
}
