// The checks of design.
import type { Check, Evidence } from "../checks/check";
import { expect, listOf } from "../checks/matchers";
import { judgeTypes } from "../design/types";
import type { Assessment } from "../model/feedback";

/** A design check earns points only for code that was written: a stub has no design. */
function designCheck(
  name: string,
  title: string,
  judge: (evidence: Evidence) => Assessment,
): Check {
  return {
    id: `design.${name}`,
    title,
    rule: "Design",
    read(evidence) {
      const { share, feedback } = judge(evidence);
      const { written } = evidence;
      const problem = `These points are for code that is written. Still to write: ${listOf(written.missing)}.`;
      expect({ share: share * written.share, feedback: feedback ?? { problem } }).toEarnFullMarks();
    },
  };
}

const everyAssignment = [
  designCheck("types", "The code has no type errors", ({ compiled }) => judgeTypes(compiled)),
];

export const designChecks = { jman: everyAssignment, robots: everyAssignment };
