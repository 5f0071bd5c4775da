// One row of a check's table: a scenario that the student's code and the model both play.
import type { Fault } from "../../judging/harness/failure";
import { listOf, oddsFault, pickHint, type Hint } from "../../judging/harness/matchers";
import type { Playable, Precision } from "../../judging/harness/model-matchers";
import type { Case, Difference } from "../../judging/harness/observe";
import type { Runner } from "../../judging/harness/runner";
import { resultsOf } from "../../judging/harness/trials";
import type { Draws, Trial, TrialResult, Weighted } from "../../judging/sandbox/protocol";
import type { LinkedFailure } from "../../model/feedback";
import { exampleOf } from "./example";
import { endingsOf, LAWFUL, type Rules } from "./model";
import {
  ROBOT,
  sceneOf,
  statesOf,
  type Field,
  type Scenario,
  type Scene,
  type State,
} from "./scene";

/** Watches only whether the robot moves in each turn, wherever it goes. */
export const MOVING = "moving";

interface Claim {
  /** The values to compare after every step. Other checks judge the rest. */
  watch: Field[] | typeof MOVING;
  /** What the rules say, such as "A robot with no fuel should not move." For odds, it starts their list. */
  rule: string | ((play: Play) => string);
  hint?: Hint<Slip>;
}

declare global {
  namespace jest {
    interface Matchers<R> {
      /** Each of these plays can go in every way that the model allows, and in no other. */
      toFollowTheRules(claim: Claim): R;
      /** Each of these plays goes each way as often as the model says. */
      toHaveTheOdds(claim: Claim & Precision): R;
    }
  }
}

/** The first step after which a play differs from the model. The table of mistakes sees this. */
export interface Slip {
  scenario: Scenario;
  step: number;
  before: State;
  expected: State;
  actual: State;
}

const GETTERS: Record<Field, string> = {
  playerX: "player.getX()",
  playerY: "player.getY()",
  hits: "player.getHits()",
  robotX: "robot.getX()",
  robotY: "robot.getY()",
  exploded: "robot.isExploded()",
};

/** A replay tries a few hundred draws, and so is sure to meet an ending that is this likely. */
const LIKELY = 0.05;

export class Play implements Playable<Rules, Scene, Claim> {
  readonly lawful = LAWFUL;
  private readonly trial: Trial;
  private seen: State[] | undefined;

  /**
   * @param fixed - the draws of the set-up and of every step. Without them, it goes in every way
   * @param isSure - whether the robot was made to move in every turn, whatever it does with its odds
   */
  constructor(
    readonly game: { runner: Runner },
    readonly scenario: Scenario,
    private readonly fixed?: Draws,
    private readonly isSure = false,
  ) {
    this.trial = game.runner.trial("play", scenario, fixed);
  }

  /** What the getters gave at the start and after each step, up to one that threw. */
  get states(): State[] {
    this.game.runner.doing = () => ({ example: exampleOf(this.scenario) });
    return (this.seen ??= statesOf(resultsOf<Scene>(this.game.runner, this.trial)[0].value));
  }

  watchedFor(claim: Claim): Case<Rules, Scene> {
    const eventOf = (scene: Scene): string =>
      scene.thrown ? "throws" : this.eventIn(statesOf(scene), claim);
    return {
      trial: claim.watch === MOVING ? { ...this.trial, leanAction: "followRobot" } : this.trial,
      endings: (rules) => {
        const all = this.endings(rules).map(({ value, weight }) => ({
          value: sceneOf(value),
          weight,
        }));
        if (!this.fixed || all.length === 1) return all;
        // One play can take only one of the ways.
        const seen = this.eventIn(this.states, claim);
        return [all.find(({ value }) => eventOf(value) === seen) ?? all[0]];
      },
      eventOf,
      doing: () => ({ example: exampleOf(this.scenario, [], { failure: {} }) }),
      faultOf: (difference, rules) => this.faultOf(claim, difference, rules),
    };
  }

  private endings(rules: Rules): Weighted<State[]>[] {
    const { scenario, isSure, fixed } = this;
    if (isSure) return endingsOf({ ...rules, odds: () => 1 }, scenario);
    return endingsOf(rules, scenario, fixed && this.states);
  }

  /** The watched values, without those whose own checks have failed. */
  private fieldsOf({ watch }: Claim): Field[] {
    // A robot chases the stand-in, whose getters work.
    const unwatched = this.game.runner.standIns.filter(
      (name) => name.startsWith("player") === !this.scenario.robot,
    );
    return (watch === MOVING ? ROBOT : watch).filter((field) => !unwatched.includes(field));
  }

  /** A robot that wrongly hits or explodes stops there, so the checks of its moves look no further. */
  private lengthFor({ watch }: Claim): number {
    if (!this.fixed || watch.includes("hits") || watch.includes("exploded")) return Infinity;
    const { states } = this;
    const wrong = states.findIndex(({ robotX, robotY, playerX, playerY, hits, exploded }, step) => {
      const isNew = hits !== states[step - 1]?.hits || exploded !== states[step - 1]?.exploded;
      return (
        step > 0 && isNew && robotX !== undefined && (robotX !== playerX || robotY !== playerY)
      );
    });
    return wrong < 0 ? Infinity : wrong + 1;
  }

  private eventIn(states: State[], claim: Claim): string {
    const fields = this.fieldsOf(claim);
    const values = states
      .slice(0, this.lengthFor(claim))
      .map((state) => fields.map((field) => state[field]).join());
    if (claim.watch !== MOVING) return values.join(" ");
    const turns = values
      .slice(1)
      .map((value, turn) => (value === values[turn] ? "stays" : "moves"));
    return turns.join(", then ").replace(/^stays$/, "");
  }

  /** What a replay of the first steps can go by. The true rules decide only what no other mistake touches. */
  private linked(
    scenario: Scenario,
    fields: Field[],
    rules: Rules,
    actual?: State,
  ): LinkedFailure<Partial<State>> {
    const odds = scenario.robot?.[3] ?? 1;
    const isShort = scenario.steps.length <= 6 || odds % 1 === 0;
    if (rules !== LAWFUL || !isShort || (this.isSure && odds !== 1)) return {};
    const pick = (state: State): Partial<State> =>
      Object.fromEntries(fields.map((field) => [field, state[field]]));
    const ends = endingsOf(LAWFUL, scenario);
    const lastOf = ({ value }: Weighted<State[]>): Partial<State> => pick(value[value.length - 1]);
    const needed = ends.filter(({ weight }) => weight >= LIKELY).map(lastOf);
    const allowed = ends.map(lastOf);
    // A wrong way may lead to a lawful end, which proves nothing.
    if (allowed.some((one) => JSON.stringify(one) === JSON.stringify(actual && pick(actual))))
      return {};
    return { actual: actual && pick(actual), allowed, needed };
  }

  private faultOf(claim: Claim, difference: Difference<Scene>, rules: Rules): Fault {
    const { runner } = this.game;
    const rule = typeof claim.rule === "string" ? claim.rule : claim.rule(this);
    if ("odds" in difference)
      return oddsFault(difference.odds, rule, { findings: runner.drawSites(this.trial) });
    if ("wrong" in difference) return this.slipFault(claim, rule, difference.wrong, rules);
    const states = statesOf(difference.missing);
    const never =
      claim.watch === MOVING ? this.eventIn(states, claim) || "stays" : "ends as expected here";
    const expected = states[states.length - 1];
    const example = exampleOf(this.scenario, [], { expected, failure: {} });
    const slip = {
      scenario: this.scenario,
      step: 0,
      before: states[0],
      expected,
      actual: states[0],
    };
    const problem = `${rule} Whatever it draws, yours never ${never}.`;
    return {
      feedback: { problem, example, hint: pickHint(claim.hint, slip) },
      symptom: slip as object,
    };
  }

  private slipFault(claim: Claim, rule: string, seen: TrialResult<Scene>, rules: Rules): Fault {
    const [states, { thrown }] = [statesOf(seen.value), seen.value];
    const fields = this.fieldsOf(claim);
    const upTo = (step: number): [Scenario, Draws] => [
      { ...this.scenario, steps: this.scenario.steps.slice(0, step) },
      seen.draws.slice(0, step + 1),
    ];
    if (thrown) {
      const [scenario, draws] = upTo(states.length);
      const example = exampleOf(scenario, draws, {
        failure: this.linked(scenario, fields, rules),
      });
      this.game.runner.doing = () => ({ example });
      return this.game.runner.failureOf(thrown).fault;
    }
    // The model's way that goes along with the student's for longest.
    const partsAt = ({ value }: Weighted<State[]>): number =>
      states.findIndex(
        (_, step) =>
          this.eventIn(states.slice(0, step + 1), claim) !==
          this.eventIn(value.slice(0, step + 1), claim),
      );
    const nearest = this.endings(rules).reduce((a, b) => (partsAt(b) > partsAt(a) ? b : a));
    const step = partsAt(nearest);
    const [expected, actual] = [nearest.value[step], states[step]];
    const slip: Slip = {
      scenario: this.scenario,
      step,
      before: states[step - 1] ?? actual,
      expected,
      actual,
    };
    const differences = fields
      .filter((field) => actual[field] !== expected[field])
      .map(
        (field) => `${GETTERS[field]} should give ${expected[field]} but gives ${actual[field]}`,
      );
    const [scenario, draws] = upTo(step);
    const failure = this.linked(scenario, fields, rules, actual);
    const hint = pickHint(claim.hint, slip);
    return {
      feedback: {
        problem: `${rule} In the end, ${listOf(differences)}.`,
        example: exampleOf(scenario, draws, { expected, actual, failure }),
        hint,
      },
      symptom: hint ? undefined : (slip as object),
    };
  }
}
