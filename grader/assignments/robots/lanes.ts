// Finds the directions in which the student's code does move, so that a faulty move is charged
// once.
import { Failure } from "../../judging/harness/failure";
import type { Field, Game } from "./game";
import { slipOf } from "./matchers";
import { DIRECTIONS, FIRST_AXIS, STEPS } from "./rules";
import type { Direction, Scenario, Square, Step } from "./scene";

export const PLAYER: Field[] = ["playerX", "playerY"];
export const ROBOT: Field[] = ["robotX", "robotY"];

export function turns(count: number): Step[] {
  return new Array<Step>(count).fill("robot");
}

export function inTheOpen(...steps: Step[]): Scenario {
  return { size: [7, 7], player: [3, 2], steps };
}

/** The directions in which the player is seen to move as it should. */
export function workingWays(game: Game): Direction[] {
  const ways = DIRECTIONS.filter((way) => {
    const [play] = game.play(inTheOpen(way));
    return !play.unwatched.includes(STEPS[way][0] ? "playerX" : "playerY") && !slipOf(play, PLAYER);
  });
  if (ways.length === 0) throw new Failure({ problem: "The player never moves as it should." });
  return ways;
}

/** A scenario on the smallest board with a robot `distance` moves from the player. */
type Lane = (
  distance: number,
  robot: [fuel: number, moveProbability?: number],
  turnCount: number,
) => Scenario;

/** One for each of the eight ways from a robot to the player. */
export const LANES = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 1],
].map((way): Lane => (distance, robot, turnCount) => {
  // A robot that closes in on one axis at a time has a diagonal's moves split between the two.
  const isSplit = FIRST_AXIS !== undefined && !way.includes(0);
  const spans = isSplit
    ? [Math.ceil(distance / 2), Math.floor(distance / 2)]
    : [distance, distance];
  const ends = (sign: number): Square =>
    way.map((d, axis) => (d * sign > 0 ? spans[axis] : 0)) as Square;
  return {
    size: way.map((d, axis) => Math.abs(d) * spans[axis] + 1) as Square,
    player: ends(1),
    robot: [...ends(-1), ...robot],
    steps: turns(turnCount),
  };
});

/** The robot's coordinates to watch, without any that a faulty chase turns into NaN. */
export function position(game: Game): Field[] {
  const [, moved] = game.play(LANES[1](3, [9], 1))[0].states;
  return ROBOT.filter((axis) => moved[axis] !== "NaN");
}

/** The first lane on which the robot is seen to come closer as it should. */
export function workingLane(game: Game): Lane {
  const watch = position(game);
  const lane = LANES.find((one) => {
    const [play] = game.play(one(4, [9], 3));
    const isSeen = (axis: Field): boolean =>
      !play.unwatched.includes(axis) && play.states[0][axis] !== play.states[1][axis];
    return watch.some(isSeen) && !slipOf(play, watch);
  });
  if (!lane) throw new Failure({ problem: "The robot never comes closer as it should." });
  return lane;
}

/** Lines of code that make a scenario's player and robot, and give the robot its turns. */
export function codeOf(game: Game, { size, player, robot = [0, 0, 0], steps }: Scenario): string[] {
  return [
    `const player = new Player(${[...player, ...size].join(", ")});`,
    `const robot = ${game.newRobot(robot[0], robot[1], robot[2])};`,
    ...steps.map(() => "robot.move();"),
  ];
}
