// Mistakes that show only on some boards, or with some fuel and probability.
import type { Mistake } from "../../../dev/audit/cases";
import { DRAW, MEETS, mistake, player, robot, STEP_Y } from "./rule-edits";

export const ofRareCases: Mistake[] = [
  mistake(
    "a robot without fuel draws for its hit",
    "robot.hesitate",
    /takes no draw/,
    robot([MEETS, `${MEETS} && (this.fuel > 0 || ${DRAW})`]),
  ),
  mistake(
    "the last fuel buys no diagonal",
    "robot.fuel",
    /can the last be used|each move/,
    robot([STEP_Y, `if (this.fuel > 1 || this.x === this.player.getX()) ${STEP_Y}`]),
  ),
  mistake(
    "the text calls a stalled robot exploded",
    "robot.toString",
    /for no other robot/,
    robot(["${this.exploded}", "${this.exploded || this.fuel === 0}"]),
  ),
  mistake(
    "a board is at least two wide",
    "player.edge",
    /size fixed/,
    player(["this.width = width", "this.width = Math.max(2, width)"]),
  ),
];
