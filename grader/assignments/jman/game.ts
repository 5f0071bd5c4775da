// What a J*Man check works with: scenarios, played on the student's code.
import { measure, type Measurement, type OddsTarget } from "../../judging/harness/odds";
import type { Runner, Snippet } from "../../judging/harness/runner";
import { resultsOf } from "../../judging/harness/trials";
import type { Draws, Trial } from "../../judging/sandbox/protocol";
import { at, DIRECTIONS, LETTERS, STEPS, tidy, type Square } from "./boards";
import { exampleOf } from "./example";
import { Habits, SEEDED_SET_UP, type Kind } from "./habits";
import { turnsAfter, type Sort } from "./later-turns";
import { LAWFUL, THROWS, type Rules } from "./model";
import { meeting, turnOf } from "./scenarios";
import { endOf, type Board, type Direction, type Scenario, type SceneOrBoard } from "./scene";
import { drawSitesOf, Turn } from "./turn";
import type { Watch } from "./watches";

/** One way in which a scenario went. */
export interface Play {
  scenario: Scenario;
  draws: Draws;
  /** The board before the last step. */
  before: Board;
  board: Board;
}

export class Game {
  private readonly known: Partial<Record<Kind, Habits>> = {};

  constructor(readonly runner: Runner) {}

  /** The rules with the mistakes in them that earlier checks have charged. */
  get rules(): Rules {
    return this.runner.explanation.rulesFrom(LAWFUL);
  }

  habits(kind: Kind): Habits {
    return (this.known[kind] ??= new Habits(this.runner, kind));
  }

  /** Runs lines of code, and reads the value of the last. See `scope` in the driver for names. */
  run(...lines: string[]): Snippet {
    return this.runner.evaluate(...lines);
  }

  /** A table of turns, to hold to the model. */
  turns(scenarios: Scenario[]): Turn[] {
    return scenarios.map((scenario) => {
      const kind = at(scenario.board, scenario.actor as Square)?.[0];
      return new Turn(this, scenario, kind === "W" || kind === "P" ? this.habits(kind) : undefined);
    });
  }

  /**
   * J*Man, in each color, steps toward each of some pieces on each side, by the button that goes there.
   * @param sets - the pieces. Each set is met on every other side, if there are two
   */
  meetings(...sets: string[][]): Turn[] {
    const { jmanSteps } = this.rules;
    const scenarios = DIRECTIONS.flatMap((way, side) => {
      const others = sets[side % sets.length];
      const press = [way, ...DIRECTIONS].find((one) => `${jmanSteps[one]}` === `${STEPS[way]}`);
      return LETTERS.flatMap((mine) => others.map((other) => meeting(way, mine, other, press)));
    });
    return this.turns(scenarios);
  }

  /** Turns in the open, after some in which the piece did the same thing each time, or nothing. */
  turnsAfter(count: number, sort: Sort, kind: Kind): Turn[] {
    return turnsAfter(this, this.habits(kind), count, sort);
  }

  /** J*Man alone acts on a board. */
  step(board: Board, direction: Direction): Play[] {
    return this.plays(turnOf("J", board, direction));
  }

  /**
   * Every way in which a scenario can go. If the code throws, the check ends.
   * @param fixed - the draws of its steps, to play it in just one way. An empty list is seeded
   */
  plays(given: Scenario, fixed: Draws = []): Play[] {
    const scenario = { ...given, board: tidy(given.board) };
    const results = resultsOf<SceneOrBoard>(
      this.runner,
      this.trial(scenario, [SEEDED_SET_UP, ...fixed]),
    );
    return results.map(({ value, draws }) => {
      const { before, after, thrown } = endOf(scenario, value);
      if (!thrown) return { scenario, draws, before, board: after };
      this.runner.doing = () => ({ example: exampleOf(scenario, draws, { failure: {} }) });
      throw this.runner.failureOf(thrown, { scenario, before } as object);
    });
  }

  /** The odds of the last step of a scenario. */
  odds(given: Scenario, target: OddsTarget, watch: Watch): Measurement {
    const scenario = { ...given, board: tidy(given.board) };
    const trial = this.trial(scenario, scenario.actor ? [] : [SEEDED_SET_UP]);
    const classify = (value: SceneOrBoard): string | undefined => {
      const { after, before } = endOf(scenario, value);
      return after === THROWS ? after : watch(after, before);
    };
    const drawSites = (): ReturnType<typeof drawSitesOf> => drawSitesOf(this.runner, trial);
    return { ...measure(this.runner, [trial], { ...target, classify }), drawSites };
  }

  private trial(scenario: Scenario, fixed: Draws): Trial {
    this.runner.doing = () => ({ example: exampleOf(scenario, [], { failure: {} }) });
    return this.runner.trial("play", scenario, fixed);
  }
}
