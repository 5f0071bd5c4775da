// What a Robot Chase check works with: scenarios, played on the student's code.
import { measure, type Measurement } from "../../judging/harness/odds";
import { searchResults } from "../../judging/harness/trials";
import type { Runner, Snippet } from "../../judging/harness/runner";
import type { Draws, TrialResult, Trial } from "../../judging/sandbox/protocol";
import { exampleOf } from "./example";
import { byTheRules } from "./rules";
import type { Scenario, Scene, State, Trail } from "./scene";

export type Field = keyof State;

/** One way in which a scenario went. */
export interface Play {
  scenario: Scenario;
  draws: Draws;
  states: State[];
  /** The values whose own checks have failed. */
  unwatched: Field[];
  /** The scenario gave the robot no probability, so it has to move in every turn. */
  isSure: boolean;
}

export class Game {
  constructor(readonly runner: Runner) {}

  /**
   * A mistake with moveProbability can keep a robot still unless it is given 1, or 0. Another check
   * charges that, so the rest pass the value that works. Empty if the robot needs none.
   */
  starter(): [number?] {
    const moves = (...probability: [number?]): boolean => {
      const scenario: Scenario = {
        size: [4, 4],
        player: [3, 3],
        robot: [1, 1, 9, ...probability],
        steps: ["robot"],
      };
      const { from, to } = this.runner.many<TrialResult<Trail>>(
        "once",
        this.runner.trial("robotTrail", scenario),
      ).value;
      return from !== to;
    };
    return moves()
      ? []
      : ([1, 0].filter((probability) => moves(probability)).slice(0, 1) as [number?]);
  }

  /** The code that makes a robot that always moves. */
  newRobot(x: number | string, y: number | string, fuel: number, player = "player"): string {
    return `new Robot(${[x, y, fuel, player, ...this.starter()].join(", ")})`;
  }

  /** Runs lines of code that can use Player and Robot, and reads the value of the last. */
  run(...lines: string[]): Snippet {
    return this.runner.evaluate(...lines);
  }

  /** Plays a scenario once. Draws that are not `fixed` are seeded. */
  play(given: Scenario, fixed: Draws = []): Play[] {
    const isSure = given.robot?.length === 3;
    const scenario = isSure
      ? ({ ...given, robot: [given.robot, this.starter()].flat() } as Scenario)
      : given;
    const { value, draws } = this.runner.many<TrialResult<Scene>>("once", {
      ...this.trial("play", scenario),
      fixed,
    });
    if (value.thrown) {
      const steps = scenario.steps.slice(0, value.states.length);
      this.runner.doing = () => ({ example: exampleOf({ ...scenario, steps }, draws) });
      throw this.runner.failureOf(value.thrown);
    }
    // A robot chases the stand-in, whose getters work.
    const unwatched = this.runner.standIns.filter(
      (name) => name.startsWith("player") === !scenario.robot,
    );
    return [{ scenario, draws, states: value.states, unwatched: unwatched as Field[], isSure }];
  }

  /** Plays a scenario with the lowest draws, with middle ones, and with the highest. */
  plays(scenario: Scenario, draws = [1e-9, 0.3, 0.6, 1 - 1e-9]): Play[] {
    const all = (draw: number): Draws => [[draw], ...scenario.steps.map(() => [draw])];
    return draws.flatMap((draw) => this.play(scenario, all(draw)));
  }

  /** A play for each place to which a scenario's last step can take the robot. */
  everyEnding(scenario: Scenario): Play[] {
    const moves = ({ from, to }: Trail): boolean => from !== to;
    return searchResults<Trail>(
      this.runner,
      this.trial("robotTrail", scenario),
      (trail) => moves(trail) || scenario.robot?.[3] === 0,
    ).flatMap(({ draws }) => this.play(scenario, draws));
  }

  /** The odds that a scenario's last step moves the robot. `past` gives the earlier draws. */
  oddsOfMoving(scenario: Scenario, expected: number, past: Draws = []): Measurement {
    const trial = this.trial("robotTrail", scenario, past);
    const { from } = this.runner.once<Trail>(trial).value;
    const classify = (trail: Trail): string => (trail.from === trail.to ? "stays" : "moves");
    const samePast = past.length > 0 ? (trail: Trail) => trail.from === from : undefined;
    return measure(
      this.runner,
      [trial],
      { ...byTheRules({ moves: expected }), classify },
      samePast,
    );
  }

  /** Whether a robot can stay put until a scenario's last step, and then move. */
  canMoveLate(scenario: Scenario, past: Draws): boolean {
    const trial = this.trial("robotTrail", scenario, past);
    const first = { ...scenario, steps: scenario.steps.slice(0, 1) };
    const start = this.runner.once<Trail>(this.trial("robotTrail", first)).value.from;
    const isLate = ({ from, to }: Trail): boolean => from === start && to !== start;
    // The search is for code that draws ahead of its turn, and so takes no notice of `past`.
    return (
      isLate(this.runner.once<Trail>(trial).value) ||
      searchResults(this.runner, trial, isLate).some(({ value }) => isLate(value))
    );
  }

  private trial(action: string, scenario: Scenario, past: Draws = []): Trial {
    this.runner.doing = () => ({ example: exampleOf(scenario) });
    return this.runner.trial(action, scenario, past.length > 0 ? [[], ...past] : []);
  }
}
