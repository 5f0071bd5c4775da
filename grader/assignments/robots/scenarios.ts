// The scenarios that the tables of the checks are made of.
import { FIRST_AXIS } from "./rules";
import type { Scenario, Square, Step } from "./scene";

export function turns(count: number): Step[] {
  return new Array<Step>(count).fill("robot");
}

export function inTheOpen(...steps: Step[]): Scenario {
  return { size: [7, 7], player: [3, 2], steps };
}

/** A scenario on the smallest board with a robot `distance` moves from the player. */
export type Lane = (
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
