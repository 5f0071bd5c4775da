// The checks of spec comments.
import type { Assessment } from "../model/feedback";
import type { Documented } from "./comments/documented";
import {
  judgeClassComments,
  judgeMemberComments,
  judgeParams,
  judgeReturns,
} from "./comments/judges";
import { judgeTruth } from "./comments/truth";
import type { Vocabulary } from "./comments/vocabulary";
import { reading } from "./harness/check";

/** The check `docs.<name>`. */
export function docCheck(
  name: string,
  title: string,
  judge: (documented: Documented[]) => Assessment,
): void {
  test(
    `docs.${name}: ${title}`,
    reading({ rule: "Spec comments" }, ({ documented, doubts }) => {
      const assessment = judge(documented);
      doubts.push(...(assessment.doubts ?? []));
      expect(assessment).toEarnFullMarks();
    }),
  );
}

/** The doc checks of every assignment, with its `own` among them. Call it in a `describe`. */
export function docChecks(vocabulary: Vocabulary, own?: () => void): void {
  docCheck("classes", "Each class has a spec comment", judgeClassComments);
  docCheck("members", "Each constructor and public method has a spec comment", judgeMemberComments);
  docCheck("params", "Each parameter has an @param", judgeParams);
  docCheck("returns", "Each returned value has an @returns", judgeReturns);
  own?.();
  docCheck("truth", "No comment is a copy that is false where it stands", (all) =>
    judgeTruth(all, vocabulary),
  );
}
