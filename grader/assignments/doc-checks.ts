// The checks of spec comments.
import type { Check } from "../checks/check";
import { expect } from "../checks/matchers";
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

const everyAssignment = [
  docCheck("classes", "Each class has a spec comment", judgeClassComments),
  docCheck("members", "Each constructor and public method has a spec comment", judgeMemberComments),
  docCheck("params", "Each parameter has an @param", judgeParams),
  docCheck("returns", "Each returned value has an @returns", judgeReturns),
];

export const docChecks = { jman: everyAssignment, robots: everyAssignment };
