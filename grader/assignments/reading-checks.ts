// The checks of docs and design that every assignment has.
import type { Check, Evidence } from "../checks/check";
import { expect, listOf } from "../checks/matchers";
import { judgeTypes } from "../design/types";
import type { Assessment } from "../model/feedback";
import {
  judgeClassComments,
  judgeMemberComments,
  judgeParams,
  judgeReturns,
} from "../specs/judges";
import type { Spec } from "../specs/spec";

function docCheck(name: string, title: string, judge: (specs: Spec[]) => Assessment): Check {
  return {
    id: `docs.${name}`,
    title,
    rule: "Spec comments",
    read: ({ specs }) => expect(judge(specs)).toEarnFullMarks(),
  };
}

/** A design check earns points only for code that was written: a stub has no design. */
export function designCheck(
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

export const docChecks = [
  docCheck("classes", "Each class has a spec comment", judgeClassComments),
  docCheck("members", "Each constructor and public method has a spec comment", judgeMemberComments),
  docCheck("params", "Each parameter has an @param", judgeParams),
  docCheck("returns", "Each returned value has an @returns", judgeReturns),
];

export const designChecks = [
  designCheck("types", "The code has no type errors", ({ compiled }) => judgeTypes(compiled)),
];
