// What a J*Man check works with: scenarios, played on the student's code.
import { measure, type Measurement, type OddsTarget } from "../../judging/harness/odds";
import { searchResults } from "../../judging/harness/trials";
import type { Runner, Snippet } from "../../judging/harness/runner";
import type { Draws, TrialResult, Trial } from "../../judging/sandbox/protocol";
import type { Finding } from "../../model/feedback";
import { find, tidy } from "./boards";
import { exampleOf } from "./example";
import type { Board, Direction, Scenario, Scene, SceneOrBoard } from "./scene";

/** One way in which a scenario went. */
export interface Play {
  scenario: Scenario;
  draws: Draws;
  /** The board before the last step. */
  before: Board;
  board: Board;
}

/** Names what a last step did, or leaves it out of the count. */
type Classify = (board: Board, before: Board) => string | undefined;

/** The scenario in which the first piece of a kind takes one turn. */
export function turnOf(kind: string, board: Board, direction?: Direction): Scenario {
  return { board: tidy(board), actor: find(board, kind), steps: [{ turn: true, direction }] };
}

/** The same scenario, with `count` turns before its own. */
export function afterTurns(count: number, scenario: Scenario): Scenario {
  return { ...scenario, steps: new Array(count + 1).fill(scenario.steps[0]) };
}

function sceneOf(scene: SceneOrBoard): Scene {
  return typeof scene === "string" ? { board: scene } : scene;
}

/** The set-up's draws only pick colors that are then replaced, so they need not vary. */
const SEEDED_SET_UP: number[] = [];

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
    const isWanted = ({ board, thrown }: Scene): boolean => !!thrown || !wanted || wanted(board);
    return searchResults<SceneOrBoard>(this.runner, this.trial(scenario), (scene) =>
      isWanted(sceneOf(scene)),
    ).map((outcome) => this.playOf(scenario, outcome));
  }

  /**
   * Plays a scenario once for each of `models`, with that play's draws in its last step. This is
   * the quick way to try many boards.
   * @param past - the draws of the steps before the last
   */
  playsLike(models: Play[], scenario: Scenario, past: Draws = []): Play[] {
    const ways = models.map(({ draws }) => [SEEDED_SET_UP, ...past, draws[1]]);
    return this.runner
      .many<TrialResult<SceneOrBoard>[]>("repeat", this.trial(scenario), ways)
      .map((outcome) => this.playOf(scenario, outcome));
  }

  /**
   * The odds of the last step of a scenario, or of several taken together.
   * @param past - the draws of the steps before the last
   */
  odds(
    given: Scenario | Scenario[],
    target: OddsTarget,
    classify: Classify,
    past: Draws = [],
  ): Measurement {
    const scenarios = [given].flat();
    const trials = scenarios.map((scenario) => this.trial(scenario, past));
    const question = {
      ...target,
      classify: (scene: SceneOrBoard, index: number) => {
        const { board, earlier = scenarios[index].board, thrown } = sceneOf(scene);
        return thrown ? "throws" : classify(board, earlier);
      },
    };
    const earlierOf = (scene: SceneOrBoard): Board | undefined => sceneOf(scene).earlier;
    const samePast = (scene: SceneOrBoard): boolean =>
      past.length === 0 ||
      earlierOf(scene) ===
        earlierOf(this.runner.many<TrialResult<SceneOrBoard>>("once", trials[0]).value);
    // A long past would not recur by chance, so it cannot be confirmed with free draws.
    const measured = measure(this.runner, trials, question, past.length > 1 ? undefined : samePast);
    return past.length > 0
      ? measured
      : { ...measured, drawSites: () => this.drawSites(scenarios[0]) };
  }

  /** The lines that draw random numbers, in the play whose first step draws the most. */
  drawSites(scenario: Scenario): Finding[] {
    const { draws } = this.plays(scenario).reduce((a, b) =>
      b.draws[1].length > a.draws[1].length ? b : a,
    );
    return this.runner.drawSites(this.runner.trial("play", scenario, draws));
  }

  private trial(scenario: Scenario, past: Draws = []): Trial {
    this.runner.doing = () => ({ example: exampleOf({ scenario, draws: [] }) });
    return this.runner.trial("play", { ...scenario, board: tidy(scenario.board) }, [
      SEEDED_SET_UP,
      ...past,
    ]);
  }

  private playOf(scenario: Scenario, { value, draws }: TrialResult<SceneOrBoard>): Play {
    const { board, earlier: before = tidy(scenario.board), thrown } = sceneOf(value);
    if (!thrown) return { scenario, draws, before, board };
    this.runner.doing = () => ({ example: exampleOf({ scenario, draws }) });
    throw this.runner.failureOf(thrown, { scenario, before } as object);
  }
}
