// What every test file of Robot Chase imports.
import { ruleChecks } from "../../../judging/harness/check";
import { textOf } from "../../../judging/harness/matchers";
import { Game } from "../game";
import { MISTAKES } from "../mistakes";

const ways = ruleChecks((runner) => new Game(runner), MISTAKES);
export const playing = ways.playing;
/** @public for the checks that instructors add */
export const check = ways.check;
export { unlessFailed } from "../../../judging/harness/check";

export const ROBOT_GETTERS = ["robot.x", "robot.y"];
export const CHASE = [...ROBOT_GETTERS, "robot.chase"];

/** Expects a robot to make the same first move when this other robot is made after it. */
export function expectApartFrom(game: Game, other: string): void {
  if (ROBOT_GETTERS.some(game.runner.hasFailed)) return;
  const start = game.codeOf(game.lane(3, [9], 0));
  const end = ["robot.move();", "`${robot.getX()}, ${robot.getY()}`"];
  const alone = textOf(game.run(...start, ...end));
  expect(game.run(...start, `const other = ${other};`, ...end)).toGive(alone);
}
