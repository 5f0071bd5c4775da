// What a Robot Chase check works with: scenarios, and the matcher that holds them to the rules.
import { checksOf, Failure } from "../../checks/check";
import type { Lab, Snippet } from "../../checks/lab";
import {
  expect,
  judgment,
  listOf,
  pickHint,
  type Hint,
  type Judgment,
} from "../../checks/matchers";
import { byTheRules, measure, type Measurement } from "../../checks/odds";
import { outcomesOf } from "../../checks/outcomes";
import type { Draws, Outcome, Trial } from "../../sandbox/protocol";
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

expect.extend({
  toFollowTheRules(plays: Play[], { watch, rule, hint }: Claim): Judgment {
    for (const play of plays) {
      const slip = slipOf(play, watch);
      if (!slip) continue;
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
  constructor(readonly lab: Lab) {}

  /** Runs lines of code that can use Player and Robot, and reads the value of the last. */
  run(...lines: string[]): Snippet {
    return this.lab.evaluate(...lines);
  }

  /** Those of the fields whose getters work. It fails if there is none. */
  readable(...fields: Field[]): Field[] {
    const working = fields.filter((field) => !this.lab.failed(GETTERS[field].check));
    if (working.length === 0) throw new Failure({ problem: "No getter shows what happens." });
    return working;
  }

  /** Plays a scenario once, with seeded draws. */
  play(scenario: Scenario): Play[] {
    return [this.playOf(scenario, this.lab.once(this.trial("play", scenario)))];
  }

  /** Every way in which a scenario went in a sample, and with the lowest and highest draws. */
  plays(scenario: Scenario): Play[] {
    const trial = this.trial("play", scenario);
    const extremes = [1e-9, 1 - 1e-9].map((draw) =>
      this.lab.once<Scene>({ ...trial, fixed: [[draw], ...scenario.steps.map(() => [draw])] }),
    );
    const outcomes = [...outcomesOf<Scene>(this.lab, trial), ...extremes];
    return outcomes.map((outcome) => this.playOf(scenario, outcome));
  }

  /** The odds that a scenario's last step moves the robot. `past` gives the earlier draws. */
  oddsOfMoving(scenario: Scenario, expected: number, past: Draws = []): Measurement {
    const trial = this.trial("robotTrail", scenario, past);
    const { from } = this.lab.once<Trail>(trial).value;
    const classify = (trail: Trail): string => (trail.from === trail.to ? "stays" : "moves");
    const samePast = past.length > 0 ? (trail: Trail) => trail.from === from : undefined;
    return measure(this.lab, trial, { ...byTheRules({ moves: expected }), classify }, samePast);
  }

  private trial(action: string, scenario: Scenario, past: Draws = []): Trial {
    this.lab.doing = () => ({ example: exampleOf(scenario) });
    return this.lab.trial(action, scenario, past.length > 0 ? [[], ...past] : []);
  }

  private playOf(scenario: Scenario, { value, draws }: Outcome<Scene>): Play {
    if (!value.thrown) return { scenario, draws, states: value.states };
    const steps = scenario.steps.slice(0, value.states.length);
    this.lab.doing = () => ({ example: exampleOf({ ...scenario, steps }, draws) });
    throw this.lab.failureOf(value.thrown);
  }
}

export const check = checksOf((lab) => new Game(lab));
export { expect };
