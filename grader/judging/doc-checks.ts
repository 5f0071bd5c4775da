// The checks of spec comments.
import type { Starter } from "../../starter/kit/code/compile/starter";
import type { Documented } from "../../starter/kit/code/specs/documented";
import {
  judgeClassComments,
  judgeMemberComments,
  judgeParams,
  judgeReturns,
} from "../../starter/kit/code/specs/judges";
import type { Assessment } from "../model/feedback";
import type { JudgedComment } from "../model/outcome";
import { judgeTruth } from "./comments/truth";
import type { Vocabulary } from "./comments/vocabulary";
import { inspecting } from "./harness/check";

/** The check `docs.<name>`. If it only lacks comments, it is blocked by the check that lists them. */
export function docCheck(
  name: string,
  title: string,
  judge: (
    documented: Documented[],
    starter: Starter,
  ) => Assessment & { comments?: JudgedComment[] },
): void {
  test(
    `docs.${name}: ${title}`,
    inspecting({ rule: "Spec comments", needs: ["docs.members", "docs.classes"] }, (evidence) => {
      const { comments = [], ...assessment } = judge(
        evidence.documented,
        evidence.compiled.starter,
      );
      evidence.comments.push(...comments);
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
  docCheck("truth", "Each comment is true where it stands", (all, starter) =>
    judgeTruth(all, starter, vocabulary),
  );
}
