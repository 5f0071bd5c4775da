// What a J*Man check works with: plays on small boards, and the matchers that judge them.
import { checksOf } from "../../judging/harness/check";
import { Failure } from "../../judging/harness/failure";
import type { Runner, Snippet } from "../../judging/harness/runner";
import {
  addMatchers,
  expect,
  judgment,
  pickHint,
  type Hint,
  type Judgment,
} from "../../judging/harness/matchers";
import { measure, type Measurement, type Target } from "../../judging/harness/odds";
import { searchOutcomes } from "../../judging/harness/outcomes";
import type { Example, Finding } from "../../model/feedback";
import type { Draws, Outcome, Trial } from "../../judging/sandbox/protocol";
import { at, find, KINDS, kindsOnly, legendOf, pictureOf, tidy } from "./boards";
import type { Board, Direction, SceneOrBoard, Scenario, Scene, Step } from "./scene";

/** One way in which a scenario went. */
export interface Play {
  scenario: Scenario;
  draws: Draws;
  board: Board;
}

/** What a board should be, with the sentence that says so. */
interface Claim {
  /** What the rules say, such as "He should stay where he is." */
  rule: string;
  hint?: Hint<Board>;
  /** Compare only kinds and squares, as other checks judge the colors. */
  kindsOnly?: boolean;
}

declare module "expect" {
  interface Matchers<R> {
    /** A play, or each of several, ends on this board or on one of these. */
    toShow(expected: Board | Board[], claim: Claim): R;
  }
}

function describeStep(step: Step, { board, actor }: Scenario): string {
  if ("press" in step) return `press ${step.press}`;
  if ("putNew" in step) {
    const [type, x, y] = step.putNew;
    return `putNew(Piece.${["BLOCK", "JMAN", "WALKER", "PILLAR"][type]}, ${x}, ${y})`;
  }
  if ("back" in step) return "it is put back";
  if (step.direction) return `J*Man acts, with the direction ${step.direction}`;
  return `the ${KINDS[at(board, actor ?? [0, 0])?.[0] ?? ""]} acts`;
}

export function exampleOf(play: Omit<Play, "board">, expected?: Board, actual?: Board): Example {
  const { scenario, draws } = play;
  return {
    before: pictureOf(scenario.board),
    moves: scenario.steps.map((step) => describeStep(step, scenario)),
    expected: expected === undefined ? undefined : pictureOf(expected),
    actual: actual === undefined ? undefined : pictureOf(actual),
    legend: legendOf(scenario.board, expected, actual),
    scenario: { ...scenario, draws: draws.slice(1) },
  };
}

addMatchers({
  toShow(received: Play | Play[], expected: Board | Board[], claim: Claim): Judgment {
    const view = claim.kindsOnly ? kindsOnly : tidy;
    const allowed = [expected].flat();
    const seen = new Set(allowed.map(view));
    const wrong = [received].flat().find(({ board }) => !seen.has(view(board)));
    if (!wrong) return judgment(undefined);
    const lost = "A piece's own position and its square disagree. Which method updates both?";
    return judgment({
      problem: claim.rule,
      example: exampleOf(wrong, allowed[0], wrong.board),
      hint: wrong.board.includes("!") ? lost : pickHint(claim.hint, wrong.board),
    });
  },
});

/** The scenario in which the first piece of a kind takes one turn. */
export function turnOf(kind: string, board: Board, direction?: Direction): Scenario {
  return { board: tidy(board), actor: find(board, kind), steps: [{ turn: true, direction }] };
}

function sceneOf(scene: SceneOrBoard): Scene {
  return typeof scene === "string" ? { board: scene } : scene;
}

/** The set-up's draws only pick colors that are then replaced, so they need not vary. */
const SEEDED_SET_UP: Draws = [[]];
const ONE_TURN_AND_BACK = 2;

export class Game {
  constructor(readonly runner: Runner) {}

  /** Runs lines of code, and reads the value of the last. See `scope` in the driver for names. */
  run(...lines: string[]): Snippet {
    return this.runner.evaluate(...lines);
  }

  /** J*Man alone acts on a board. */
  step(board: Board, direction: Direction): Play[] {
    return this.plays(turnOf("J", board, direction));
  }

  /** Every way in which a scenario can go. The search is wider if no play is `wanted`. */
  plays(scenario: Scenario, wanted?: (board: Board) => boolean): Play[] {
    const trial = this.trial(scenario);
    const isWanted = ({ board, thrown }: Scene): boolean => !!thrown || !wanted || wanted(board);
    const outcomes = searchOutcomes<SceneOrBoard>(this.runner, trial, (scene) =>
      isWanted(sceneOf(scene)),
    );
    return outcomes.map((outcome) => this.playOf(scenario, outcome));
  }

  /** The board after the last turn but one, when the steps before the last draw `past`. */
  earlierBoard(scenario: Scenario, past: Draws): Board {
    const outcome = this.runner.many<Outcome<SceneOrBoard>>("once", this.trial(scenario, past));
    return sceneOf(outcome.value).earlier ?? this.playOf(scenario, outcome).board;
  }

  /** The odds of a scenario's last step. `past` gives the draws of the steps before it. */
  odds(
    scenario: Scenario,
    target: Target,
    classify: (board: Board) => string | undefined,
    past: Draws = [],
  ): Measurement {
    const earlier = past.length > 0 ? this.earlierBoard(scenario, past) : undefined;
    const question = {
      ...target,
      classify: (scene: SceneOrBoard) =>
        sceneOf(scene).thrown ? "throws" : classify(sceneOf(scene).board),
    };
    // A long past is too rare to meet again by chance. It is not tried on code that draws ahead.
    const samePast =
      past.length > ONE_TURN_AND_BACK
        ? undefined
        : (scene: SceneOrBoard) => sceneOf(scene).earlier === earlier;
    return measure(this.runner, this.trial(scenario, past), question, samePast);
  }

  /** The lines that drew random numbers, in the play whose first step drew the most. */
  drawSites(plays: Play[]): Finding[] {
    const { scenario, draws } = plays.reduce((a, b) =>
      b.draws[1].length > a.draws[1].length ? b : a,
    );
    return this.runner.drawSites(this.runner.trial("play", scenario, draws));
  }

  private trial(scenario: Scenario, past: Draws = []): Trial {
    this.runner.doing = () => ({ example: exampleOf({ scenario, draws: [] }) });
    return this.runner.trial("play", { ...scenario, board: tidy(scenario.board) }, [
      ...SEEDED_SET_UP,
      ...past,
    ]);
  }

  private playOf(scenario: Scenario, { value, draws }: Outcome<SceneOrBoard>): Play {
    const { board, thrown } = sceneOf(value);
    if (!thrown) return { scenario, draws, board };
    this.runner.doing = () => ({ example: exampleOf({ scenario, draws }) });
    const failure = this.runner.failureOf(thrown);
    const hint = /off the board|of null/.test(thrown.message)
      ? "Is that square on the board, and is there a piece on it? Ask before you use it."
      : failure.feedback.hint;
    throw new Failure({ ...failure.feedback, hint }, failure.brokenFile);
  }
}

export const check = checksOf((runner) => new Game(runner));
export { expect };
