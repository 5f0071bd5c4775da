// The matchers that judge boards.
import { failing, PASS, pickHint, type Hint, type Judgment } from "../../judging/harness/matchers";
import { at, find, kindsOnly, tidy, type Square } from "./boards";
import { exampleOf } from "./example";
import type { Play } from "./game";
import { lawfulBoards } from "./rules";
import type { Board, Direction, Scenario } from "./scene";

/** What a board should be, with the sentence that says so. */
interface Claim {
  /** What the rules say, such as "He should stay where he is." */
  rule: string | ((wrong: Play) => string);
  hint?: Hint<Board>;
  /** Compare only kinds and squares, as other checks judge the colors. */
  kindsOnly?: boolean;
}

/** A wrong last step, for the table of hints. Only a failure on a board has these. */
export interface Seen {
  scenario: Scenario;
  before: Board;
  after: Board;
  expected: Board;
  /** Set if the piece never does anything. */
  isIdle?: boolean;
}

type Expected = Board | Board[] | ((play: Play) => Board[]);

declare global {
  namespace jest {
    interface Matchers<R> {
      /** Each play ends on this board, on one of these, or on one that a function gives for it. */
      toShow(expected: Expected, claim: Claim): R;
      /** In each play, the actor's last turn is one that the rules allow. */
      toBeLawful(claim: Claim): R;
    }
  }
}

const LOST = "A piece's own position and its square disagree. Which method updates both?";

export function directionOf({ steps }: Scenario): Direction {
  return (steps.at(-1) as { direction: Direction }).direction;
}

function lawfulEndings({ scenario, before }: Play): Board[] {
  const start = scenario.actor as Square;
  const square =
    scenario.steps.length === 1 ? start : find(before, at(scenario.board, start)?.[0] ?? "");
  return lawfulBoards(before, square ?? start, directionOf(scenario));
}

function toShow(received: Play | Play[], expected: Expected, claim: Claim): Judgment {
  const view = claim.kindsOnly ? kindsOnly : tidy;
  for (const play of [received].flat()) {
    const { scenario, before, board: after } = play;
    const allowed = typeof expected === "function" ? expected(play) : [expected].flat();
    if (allowed.some((board) => view(board) === view(after))) continue;
    const problem = typeof claim.rule === "string" ? claim.rule : claim.rule(play);
    const hint = after.includes("!") && !claim.kindsOnly ? LOST : pickHint(claim.hint, after);
    const isFixed =
      !claim.kindsOnly && (typeof expected !== "function" || scenario.steps.length === 1);
    const seen: Seen = { scenario, before, after, expected: tidy(allowed[0]) };
    return failing(
      { problem, example: exampleOf(play, allowed[0], after, isFixed ? allowed : undefined), hint },
      hint ? undefined : (seen as object),
    );
  }
  return PASS;
}

expect.extend({
  toShow,
  toBeLawful: (plays: Play[], claim: Claim) => toShow(plays, lawfulEndings, claim),
});
