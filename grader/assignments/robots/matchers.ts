// The matcher that holds plays to the rules.
import { Failure } from "../../judging/harness/failure";
import {
  failing,
  listOf,
  PASS,
  pickHint,
  type Hint,
  type Judgment,
} from "../../judging/harness/matchers";
import { exampleOf } from "./example";
import type { Field, Play } from "./game";
import { expectedStates } from "./rules";
import type { Scenario, State } from "./scene";

const GETTERS: Record<Field, string> = {
  playerX: "player.getX()",
  playerY: "player.getY()",
  hits: "player.getHits()",
  robotX: "robot.getX()",
  robotY: "robot.getY()",
  exploded: "robot.isExploded()",
};

/** The first step after which a play differs from the rules. The table of hints sees this. */
export interface Slip {
  scenario: Scenario;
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

declare global {
  namespace jest {
    interface Matchers<R> {
      /** In each of these plays, the watched values are what the rules say after every step. */
      toFollowTheRules(claim: Claim): R;
    }
  }
}

/** Where a play first breaks the rules. A hesitant robot may move or not, as it did. */
export function slipOf(
  { scenario, states, unwatched, isSure }: Play,
  fields: Field[],
): Slip | undefined {
  const watch = fields.filter((field) => !unwatched.includes(field));
  if (watch.length === 0) throw new Failure({ problem: "No getter shows what happens." });
  const probability = isSure ? 1 : (scenario.robot?.[3] ?? 1);
  const hasMoved = (step: number): boolean =>
    (["robotX", "robotY"] as const).some((axis) => states[step][axis] !== states[step + 1][axis]);
  const goes = (step: number): boolean => probability === 1 || (probability > 0 && hasMoved(step));
  const expected = expectedStates(scenario, goes);
  const step = states.findIndex((state, i) => watch.some((key) => state[key] !== expected[i][key]));
  if (step < 0) return undefined;
  return {
    scenario,
    step,
    before: states[step - 1] ?? states[0],
    expected: expected[step],
    actual: states[step],
  };
}

/**
 * A robot that wrongly hits from the player's row or column stops there. robot.hit charges that.
 */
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

expect.extend({
  toFollowTheRules(plays: Play[], { watch, rule, hint }: Claim): Judgment {
    for (const play of plays) {
      const slip = slipOf(play, watch);
      if (!slip || followsFalseHit(slip, watch)) continue;
      const { expected, actual, step } = slip;
      const wrong = watch.filter(
        (field) => actual[field] !== expected[field] && !play.unwatched.includes(field),
      );
      const differences = wrong.map(
        (field) => `${GETTERS[field]} should give ${expected[field]} but gives ${actual[field]}`,
      );
      const shortest = { ...play.scenario, steps: play.scenario.steps.slice(0, step) };
      const feedback = {
        problem: `${rule} In the end, ${listOf(differences)}.`,
        example: exampleOf(shortest, play.draws.slice(0, step + 1), { ...slip, wrong }),
        hint: pickHint(hint, slip),
      };
      return failing(feedback, hint ? undefined : (slip as object));
    }
    return PASS;
  },
});
