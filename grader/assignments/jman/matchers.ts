// The matcher for boards that a check spells out itself.
import { failing, PASS, pickHint, type Hint, type Judgment } from "../../judging/harness/matchers";
import { tidy } from "./boards";
import { exampleOf } from "./example";
import type { Play } from "./game";
import type { Board } from "./scene";
import type { Seen } from "./turn";

interface Claim {
  /** What the rules say, such as "He should stay where he is." */
  rule: string;
  hint?: Hint<Board>;
}

declare global {
  namespace jest {
    interface Matchers<R> {
      /** Each play ends on this board, or on one of these. */
      toShow(expected: Board | Board[], claim: Claim): R;
    }
  }
}

expect.extend({
  toShow(received: Play | Play[], boards: Board | Board[], claim: Claim): Judgment {
    const allowed = [boards].flat().map(tidy);
    const wrong = [received].flat().find(({ board }) => !allowed.includes(board));
    if (!wrong) return PASS;
    const { scenario, draws, before, board: actual } = wrong;
    const [expected, hint] = [allowed[0], pickHint(claim.hint, actual)];
    const failure = { actual, allowed, needed: [] };
    const example = exampleOf(scenario, draws, { expected, actual, failure });
    const feedback = { problem: claim.rule, example, hint };
    const seen: Seen = { scenario, before, after: actual, expected };
    return failing({ feedback, symptom: hint ? undefined : (seen as object) });
  },
});
