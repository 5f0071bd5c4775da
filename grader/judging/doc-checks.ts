// The checks of spec comments.
import type { Check } from "./harness/check";
import { expect } from "./harness/matchers";
import type { Assessment } from "../model/feedback";
import {
  judgeClassComments,
  judgeMemberComments,
  judgeParams,
  judgeReturns,
} from "./comments/judges";
import type { Documented } from "./comments/documented";
import type { Vocabulary } from "./comments/vocabulary";
import { judgeTruth } from "./comments/truth";

export function docCheck(
  name: string,
  title: string,
  judge: (specs: Documented[]) => Assessment,
): Check {
  return {
    id: `docs.${name}`,
    title,
    rule: "Spec comments",
    read: ({ documented }, doubt) => {
      const assessment = judge(documented);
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

/** The doc checks of every assignment, with its `own` among them. */
export function docChecks(vocabulary: Vocabulary, own: Check[] = []): Check[] {
  const truth = docCheck("truth", "No comment is a copy that is false where it stands", (specs) =>
    judgeTruth(specs, vocabulary),
  );
  return [...everyAssignment, ...own, truth];
}
