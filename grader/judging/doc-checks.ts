// The checks of spec comments.
import type { Check } from "./harness/check";
import { expect } from "./harness/matchers";
import type { Assessment } from "../model/feedback";
import { judgeActs } from "./comments/act";
import {
  judgeClassComments,
  judgeMemberComments,
  judgeParams,
  judgeReturns,
} from "./comments/judges";
import type { Spec } from "./comments/spec";
import { judgeTruth } from "./comments/truth";

function docCheck(name: string, title: string, judge: (specs: Spec[]) => Assessment): Check {
  return {
    id: `docs.${name}`,
    title,
    rule: "Spec comments",
    read: ({ specs }, doubt) => {
      const assessment = judge(specs);
      doubt(...(assessment.doubts ?? []));
      expect(assessment).toEarnFullMarks();
    },
  };
}

const everyAssignment = [
  docCheck("classes", "Each class has a spec comment", judgeClassComments),
  docCheck("members", "Each constructor and public method has a spec comment", judgeMemberComments),
  docCheck("params", "Each parameter has an @param", judgeParams),
  docCheck("returns", "Each returned value has an @returns", judgeReturns),
];

export const actCheck = docCheck("act", "Each act spec says what the piece does", judgeActs);
const truth = docCheck("truth", "No comment is a copy that is false where it stands", judgeTruth);

/** The doc checks of every assignment, with its `own` among them. */
export function docChecks(own: Check[] = []): Check[] {
  return [...everyAssignment, ...own, truth];
}
