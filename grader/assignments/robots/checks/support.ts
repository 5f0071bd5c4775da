// What every test file of Robot Chase imports.
import { ruleChecks, unlessFailed } from "../../../judging/harness/check";
import type { CheckPart } from "../../../judging/harness/session";
import { textOf } from "../../../judging/harness/matchers";
import { Game } from "../game";
import { HINTS } from "../hints";
import { codeOf, workingLane } from "../lanes";
import "../matchers";

const ways = ruleChecks((runner) => new Game(runner), HINTS);
export const playing = ways.playing;
/** @public for the checks that instructors add */
export const check = ways.check;
export { unlessFailed };

export const ROBOT_GETTERS = ["robot.x", "robot.y"];
export const CHASE = [...ROBOT_GETTERS, "robot.chase"];

/** A robot makes the same first move when this other robot is made after it. */
export function sharesNothingWith(other: (game: Game) => string): CheckPart<Game> {
  return unlessFailed(ROBOT_GETTERS, (game) => {
    const start = codeOf(game, workingLane(game)(3, [9], 0));
    const end = ["robot.move();", "`${robot.getX()}, ${robot.getY()}`"];
    const alone = textOf(game.run(...start, ...end));
    expect(game.run(...start, `const other = ${other(game)};`, ...end)).toGive(alone);
  });
}
