// Mistakes in a robot's probability of moving.
import type { Mistake } from "../../../dev/audit/cases";
import { DRAW, member, mistake, robot, shared, STEP_X, STEP_Y } from "./rule-edits";

export const ofTheProbability: Mistake[] = [
  mistake(
    "probability ignored",
    "robot.probability",
    /does move\(\) use it/,
    robot([` && ${DRAW}`, ""]),
    "robot.hesitate",
  ),
  mistake(
    "probability reversed",
    "robot.probability",
    /wrong way around/,
    robot(["Math.random() <", "Math.random() >"]),
  ),
  mistake(
    "probability is 0 by default",
    "robot.probability",
    /default of the parameter/,
    robot(["moveProbability = 1", "moveProbability = 0"]),
  ),
  mistake(
    "probability drawn once",
    "robot.probability",
    /drawn once/,
    robot([DRAW, "this.draw < this.moveProbability"], member("draw = Math.random();")),
  ),
  mistake(
    "probability || 1",
    "robot.probability",
    /0 treated as a missing/,
    robot(["= moveProbability;", "= moveProbability || 1;"]),
  ),
  mistake(
    "the draw is rounded",
    "robot.probability",
    /unrounded/,
    robot([DRAW, "Math.round(Math.random()) <= this.moveProbability"]),
  ),
  mistake(
    "probability shared between robots",
    "robot.probability",
    /probability static/,
    shared("Robot", "moveProbability"),
  ),
  mistake(
    "probability drawn per axis",
    "robot.hesitate",
    /a draw for x and another for y/,
    robot(
      [` && ${DRAW}`, ""],
      [STEP_X, `const before = [this.x, this.y].join();\nif (${DRAW}) { $& }`],
      [STEP_Y, `if (${DRAW}) { $& }`],
      ["this.fuel--;", "if (before !== [this.x, this.y].join()) { $& }"],
    ),
  ),
  mistake(
    "fuel burned while hesitating",
    "robot.hesitate",
    /No move, no fuel/,
    robot([` && ${DRAW}`, ""], [STEP_X, `if (${DRAW}) { $&`], [STEP_Y, "$& }"]),
  ),
  mistake(
    "no hit while hesitating",
    "robot.hesitate",
    /return early/,
    robot(
      [` && ${DRAW}`, ""],
      ["if (this.exploded)", "if (this.exploded || Math.random() >= this.moveProbability)"],
    ),
  ),
];
