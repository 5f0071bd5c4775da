// A fault in the chase has its own check. The others use a line along which the robot does move.
import { Failure } from "../../../checks/check";
import { slipOf, type Field, type Game } from "../game";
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

export function position(game: Game): Field[] {
  return game.readable("robotX", "robotY");
}

export function turns(count: number): Step[] {
  return new Array<Step>(count).fill("robot");
}

/** Sets a robot `distance` moves from the player, on the smallest board, for so many turns. */
export type Approach = (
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
