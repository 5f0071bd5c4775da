// What a Robot Chase check works with: scenarios, and the matcher that holds them to the rules.
import { JestAssertionError } from "expect";
import { checksOf, type Check } from "../../judging/harness/check";
import { Failure } from "../../judging/harness/failure";
import type { Runner, Snippet } from "../../judging/harness/runner";
import {
  addMatchers,
  expect,
  judgment,
  listOf,
  pickHint,
  type Hint,
  type Judgment,
} from "../../judging/harness/matchers";
import { byTheRules, measure, type Measurement } from "../../judging/harness/odds";
import { outcomesOf, searchOutcomes } from "../../judging/harness/outcomes";
import type { Draws, Outcome, Trial } from "../../judging/sandbox/protocol";
import { exampleOf } from "./example";
import { expectedStates } from "./rules";
import type { Scenario, Scene, State, Trail } from "./scene";

export type Field = keyof State;

/** Each field's getter, and the check of that getter. */
const GETTERS: Record<Field, { call: string; check: string }> = {
  playerX: { call: "player.getX()", check: "player.x" },
  playerY: { call: "player.getY()", check: "player.y" },
  hits: { call: "player.getHits()", check: "player.hit" },
  robotX: { call: "robot.getX()", check: "robot.x" },
  robotY: { call: "robot.getY()", check: "robot.y" },
  exploded: { call: "robot.isExploded()", check: "robot.isExploded" },
};

/** One way in which a scenario went. */
export interface Play {
  scenario: Scenario;
  draws: Draws;
  states: State[];
}

/** The first step after which a play differs from the rules. */
export interface Slip {
  step: number;
  before: State;
  expected: State;
  actual: State;
}

interface Claim {
  /** The values to compare. Other checks judge the rest. */
  watch: Field[];
  /** What the rules say, such as "A robot with no fuel should not move." */
  rule: string;
  hint?: Hint<Slip>;
}

declare module "expect" {
  interface Matchers<R> {
    /** In each of these plays, the watched values are what the rules say after every step. */
    toFollowTheRules(claim: Claim): R;
  }
}

/** Where a play first breaks the rules. A hesitant robot may move or not, as it did. */
export function slipOf({ scenario, states }: Play, watch: Field[]): Slip | undefined {
  const probability = scenario.robot?.[3] ?? 1;
  const hasMoved = (step: number): boolean =>
    (["robotX", "robotY"] as const).some((axis) => states[step][axis] !== states[step + 1][axis]);
  const goes = (step: number): boolean => probability === 1 || (probability > 0 && hasMoved(step));
  const expected = expectedStates(scenario, goes);
  const step = states.findIndex((state, i) => watch.some((key) => state[key] !== expected[i][key]));
  if (step < 0) return undefined;
  return {
    step,
    before: states[step - 1] ?? states[0],
    expected: expected[step],
    actual: states[step],
  };
}

/** A robot that hits from the player's row or column stops there. That is robot.hit's to charge. */
function followsFalseHit({ before }: Slip, watch: Field[]): boolean {
  const isInLine = (before.robotX === before.playerX) !== (before.robotY === before.playerY);
  return (
    !watch.includes("hits") &&
    !watch.includes("exploded") &&
    isInLine &&
    before.exploded === "true" &&
    before.hits === "1"
  );
}

addMatchers({
  toFollowTheRules(plays: Play[], { watch, rule, hint }: Claim): Judgment {
    for (const play of plays) {
      const slip = slipOf(play, watch);
      if (!slip || followsFalseHit(slip, watch)) continue;
      const { expected, actual, step } = slip;
      const differences = watch
        .filter((field) => actual[field] !== expected[field])
        .map(
          (field) =>
            `${GETTERS[field].call} should give ${expected[field]} but gives ${actual[field]}`,
        );
      const shortest = { ...play.scenario, steps: play.scenario.steps.slice(0, step) };
      return judgment({
        problem: `${rule} In the end, ${listOf(differences)}.`,
        example: exampleOf(shortest, play.draws.slice(0, step + 1), slip),
        hint: pickHint(hint, slip),
      });
    }
    return judgment(undefined);
  },
});

export class Game {
  /** `sure` is passed as the move probability of each robot that is given none. */
  constructor(
    readonly runner: Runner,
    private readonly sure?: number,
  ) {}

  /** The code that makes a robot. */
  newRobot(x: number | string, y: number | string, fuel: number, player = "player"): string {
    return `new Robot(${[x, y, fuel, player, this.sure ?? []].flat().join(", ")})`;
  }

  /** If a robot stands still unless it is given a probability of 1 or 0: that probability. */
  probabilityThatStartsIt(): number | undefined {
    const moves = (...probability: [number?]): boolean => {
      const scenario: Scenario = {
        size: [4, 4],
        player: [3, 3],
        robot: [1, 1, 9, ...probability],
        steps: ["robot"],
      };
      const { from, to } = this.runner.once<Trail>(this.runner.trial("robotTrail", scenario)).value;
      return from !== to;
    };
    return moves() ? undefined : [1, 0].find((probability) => moves(probability));
  }

  /** Runs lines of code that can use Player and Robot, and reads the value of the last. */
  run(...lines: string[]): Snippet {
    return this.runner.evaluate(...lines);
  }

  /** Those of the fields whose getters work. It fails if there is none. */
  readable(...fields: Field[]): Field[] {
    const working = fields.filter((field) => !this.runner.failed(GETTERS[field].check));
    if (working.length === 0) throw new Failure({ problem: "No getter shows what happens." });
    return working;
  }

  /** Plays a scenario once, with seeded draws. */
  play(scenario: Scenario): Play[] {
    return [this.playOf(scenario, this.runner.once(this.trial("play", scenario)))];
  }

  /** Plays a scenario with the lowest draws, and with the highest. */
  extremes(scenario: Scenario): Play[] {
    const trial = this.trial("play", scenario);
    return [1e-9, 1 - 1e-9].map((draw) => {
      const fixed = [[draw], ...scenario.steps.map(() => [draw])];
      return this.playOf(scenario, this.runner.once({ ...trial, fixed }));
    });
  }

  /** Every way in which a scenario's last step moved the robot in a sample, and the extremes. */
  plays(scenario: Scenario): Play[] {
    const trial = this.trial("play", scenario);
    const sampled = outcomesOf<Trail>(this.runner, { ...trial, action: "robotTrail" }).map(
      ({ draws }) => this.playOf(scenario, this.runner.once({ ...trial, fixed: draws })),
    );
    return [...sampled, ...this.extremes(scenario)];
  }

  /** The odds that a scenario's last step moves the robot. `past` gives the earlier draws. */
  oddsOfMoving(scenario: Scenario, expected: number, past: Draws = []): Measurement {
    const trial = this.trial("robotTrail", scenario, past);
    const { from } = this.runner.once<Trail>(trial).value;
    const classify = (trail: Trail): string => (trail.from === trail.to ? "stays" : "moves");
    const samePast = past.length > 0 ? (trail: Trail) => trail.from === from : undefined;
    return measure(this.runner, trial, { ...byTheRules({ moves: expected }), classify }, samePast);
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
      searchOutcomes(this.runner, trial, isLate).some(({ value }) => isLate(value))
    );
  }

  private trial(action: string, scenario: Scenario, past: Draws = []): Trial {
    this.runner.doing = () => ({ example: exampleOf(scenario) });
    const needsSure = this.sure !== undefined && scenario.robot?.length === 3;
    const input = needsSure ? { ...scenario, robot: [scenario.robot, this.sure].flat() } : scenario;
    return this.runner.trial(action, input, past.length > 0 ? [[], ...past] : []);
  }

  private playOf(scenario: Scenario, { value, draws }: Outcome<Scene>): Play {
    if (!value.thrown) return { scenario, draws, states: value.states };
    const steps = scenario.steps.slice(0, value.states.length);
    this.runner.doing = () => ({ example: exampleOf({ ...scenario, steps }, draws) });
    throw this.runner.failureOf(value.thrown);
  }
}

export const check = checksOf((runner) => new Game(runner));

/**
 * A check of how a robot moves. A slip in the use of moveProbability can keep every robot still.
 * robot.probability charges that, so this check passes if it does with a robot that is got going.
 */
export function motionCheck(...[id, title, about, body]: Parameters<typeof check>): Check {
  return check(id, title, about, (game) => {
    try {
      body(game);
    } catch (fault) {
      const sure = isFault(fault) ? game.probabilityThatStartsIt() : undefined;
      if (sure === undefined) throw fault;
      try {
        body(new Game(game.runner, sure));
      } catch (second) {
        // Feedback shows only what the student can repeat with an ordinary robot.
        throw isFault(second) ? fault : second;
      }
    }
  });
}

/** Whether a check failed, as opposed to the sandbox being stopped. */
function isFault(error: unknown): boolean {
  return error instanceof Failure || error instanceof JestAssertionError;
}

export { expect };
