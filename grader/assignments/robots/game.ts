// What a Robot Chase check works with: scenarios, played on the student's code.
import { Failure } from "../../judging/harness/failure";
import type { Runner, Snippet } from "../../judging/harness/runner";
import type { Draws } from "../../judging/sandbox/protocol";
import { endingsOf, LAWFUL, type Rules } from "./model";
import { Play } from "./play";
import { LANES, type Lane } from "./scenarios";
import { ROBOT, type Scenario, type State } from "./scene";

/** The lowest draw, two middle ones, and the highest. */
const DRAWS = [1e-9, 0.3, 0.6, 1 - 1e-9];

/** Every draw of a scenario gives this number. Without one, they are seeded. */
function always({ steps }: Scenario, draw?: number): Draws {
  return new Array(steps.length + 1).fill(draw === undefined ? [] : [draw, draw, draw]);
}

/** How to make a robot move in every turn. */
interface Starter {
  probability: [number?];
  draw?: number;
}

export class Game {
  private found: Starter | undefined;

  constructor(readonly runner: Runner) {}

  /** The rules with the mistakes in them that earlier checks have charged. */
  get rules(): Rules {
    return this.runner.explanation.rulesFrom(LAWFUL);
  }

  /** Whether a robot can be made that moves whatever it draws. */
  get isCertain(): boolean {
    return this.starter.draw === undefined;
  }

  /** Runs lines of code that can use Player and Robot, and reads the value of the last. */
  run(...lines: string[]): Snippet {
    return this.runner.evaluate(...lines);
  }

  /** Plays each scenario once. A robot that is given no probability moves in every turn. */
  play(...scenarios: Scenario[]): Play[] {
    return scenarios.map((given) => {
      if (given.robot?.length !== 3) return new Play(this, given, always(given));
      const { probability, draw } = this.starter;
      const scenario = { ...given, robot: [...given.robot, ...probability] } as Scenario;
      return new Play(this, scenario, always(scenario, draw), true);
    });
  }

  /** Plays each scenario as it is, with low, middle and high draws. */
  plays(...scenarios: Scenario[]): Play[] {
    return scenarios.flatMap((one) => DRAWS.map((draw) => new Play(this, one, always(one, draw))));
  }

  /** Plays each scenario in every way that it can go. */
  everyWay(...scenarios: Scenario[]): Play[] {
    return scenarios.map((scenario) => new Play(this, scenario));
  }

  /** The first lane along which the robot keeps moving, for all its mistakes. */
  get lane(): Lane {
    const rules = { ...this.rules, odds: () => 1, reserve: 0 };
    const keepsMoving = (lane: Lane): boolean => {
      const [{ value: states }] = endingsOf(rules, lane(6, [99], 4));
      return states.slice(1).every((state, turn) => this.hasMoved(states[turn], state));
    };
    return LANES.find(keepsMoving) ?? LANES[0];
  }

  /** Ends the check unless something moves in one of these scenarios. */
  expectToMove(scenarios: Scenario[]): void {
    const changes = ({ states }: Play): boolean =>
      states.length > 1 && JSON.stringify(states[0]) !== JSON.stringify(states[1]);
    if (scenarios.some((one) => this.play(one).some(changes))) return;
    throw new Failure({ problem: "It never moves." }, { isUnobserved: true });
  }

  /** Lines of code that make a scenario's player and a robot that always moves, and give it its turns. */
  codeOf({ size, player, robot = [0, 0, 0], steps }: Scenario): string[] {
    return [
      `const player = new Player(${[...player, ...size].join(", ")});`,
      `const robot = ${this.newRobot(robot[0], robot[1], robot[2])};`,
      ...steps.map(() => "robot.move();"),
    ];
  }

  newRobot(x: number | string, y: number | string, fuel: number, player = "player"): string {
    const { probability } = this.starter;
    return `new Robot(${[x, y, fuel, player, ...probability].join(", ")})`;
  }

  private get starter(): Starter {
    return (this.found ??= this.findStarter());
  }

  /** As far as the robot's working getters show. */
  private hasMoved(from: State, to?: State): boolean {
    const axes = ROBOT.filter((axis) => !this.runner.standIns.includes(axis));
    return to !== undefined && axes.some((axis) => from[axis] !== to[axis]);
  }

  /**
   * A mistake with moveProbability can keep a robot still unless it is given 1, or 0, or is lucky.
   * Another check charges that, so the rest do what it takes.
   */
  private findStarter(): Starter {
    const luckyDraws = (probability: [number?]): number[] =>
      DRAWS.filter((draw) => {
        const scenario = LANES[1](3, [9, ...probability], 1);
        const [from, to] = new Play(this, scenario, always(scenario, draw)).states;
        return this.hasMoved(from, to);
      });
    const choices: [number?][] = [[], [1], [0]];
    const sure = choices.find((one) => luckyDraws(one).length === DRAWS.length);
    return sure ? { probability: sure } : { probability: [], draw: luckyDraws([])[0] };
  }
}
