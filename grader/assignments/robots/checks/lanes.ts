// A fault in the chase has its own check. The others use a line along which the robot does move.
import { Failure } from "../../../judging/harness/failure";
import { textOf } from "../../../judging/harness/matchers";
import { expect, slipOf, type Field, type Game } from "../game";
import type { Scenario, Square, Step } from "../scene";

export const NEEDS_GETTERS = ["robot.x", "robot.y"];
export const NEEDS_A_CHASE = [...NEEDS_GETTERS, "robot.chase"];

/** The ways from a robot to the player. */
const LANES: Square[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 1],
];

/** The coordinates to watch. One that a faulty chase turns into NaN is left out. */
export function position(game: Game): Field[] {
  const axes = game.readable("robotX", "robotY");
  if (!game.runner.failed("robot.chase")) return axes;
  const [, moved] = game.play(along([1, 1])(3, [9], 1))[0].states;
  return axes.filter((axis) => moved[axis] !== "NaN");
}

export function turns(count: number): Step[] {
  return new Array<Step>(count).fill("robot");
}

/** Sets a robot `distance` moves from the player, on the smallest board, for so many turns. */
type Approach = (
  distance: number,
  robot: [fuel: number, moveProbability?: number],
  turnCount: number,
) => Scenario;

function along(lane: Square): Approach {
  return (distance, robot, turnCount) => {
    const ends = (sign: number): Square => lane.map((d) => (d * sign > 0 ? distance : 0)) as Square;
    return {
      size: lane.map((d) => Math.abs(d) * distance + 1) as Square,
      player: ends(1),
      robot: [...ends(-1), ...robot],
      steps: turns(turnCount),
    };
  };
}

/** The player walks into a robot or, if the robot loses track of the player, starts on it. */
export function meeting(game: Game, robot: Parameters<Approach>[1]): Scenario {
  const board: Omit<Scenario, "player" | "steps"> = { size: [2, 1], robot: [1, 0, ...robot] };
  return game.runner.failed("robot.track")
    ? { ...board, player: [1, 0], steps: ["robot"] }
    : { ...board, player: [0, 0], steps: ["east", "robot"] };
}

/** Lines of code that make a scenario's player and robot, and give the robot its turns. */
export function codeOf(game: Game, { size, player, robot = [0, 0, 0], steps }: Scenario): string[] {
  return [
    `const player = new Player(${[...player, ...size].join(", ")});`,
    `const robot = ${game.newRobot(robot[0], robot[1], robot[2])};`,
    ...steps.map(() => "robot.move();"),
  ];
}

/** A robot makes the same first move when another robot is made after it. */
export function expectOwnField(game: Game, other: string, what: string): void {
  if (game.runner.failed(...NEEDS_GETTERS)) return;
  const start = codeOf(game, workingLane(game)(3, [9], 0));
  const end = ["robot.move();", "`${robot.getX()}, ${robot.getY()}`"];
  const alone = textOf(game.run(...start, ...end));
  expect(game.run(...start, `const other = ${other};`, ...end)).toGive(
    alone,
    `Making a second robot changed the first. Is its ${what} static, or kept outside the class?`,
  );
}

/** The first lane on which the robot is seen to come closer as it should. */
export function workingLane(game: Game): Approach {
  const watch = position(game);
  const isSeen = ([dx, dy]: Square): boolean =>
    (dx !== 0 && watch.includes("robotX")) || (dy !== 0 && watch.includes("robotY"));
  const lane = LANES.filter(isSeen)
    .map(along)
    .find((approach) => !slipOf(game.play(approach(4, [9], 3))[0], watch));
  if (!lane) throw new Failure({ problem: "The robot never comes closer as it should." });
  return lane;
}
