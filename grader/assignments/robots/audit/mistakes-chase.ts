// Mistakes in how a robot chases and explodes.
import type { Mistake } from "../../../dev/audit/cases";
import { DRAW, MEETS, member, mistake, robot, shared, STEP_X, STEP_Y } from "./rule-edits";

export const ofTheChase: Mistake[] = [
  mistake(
    "jitters when level",
    "robot.chase",
    /already level/,
    robot([STEP_X, "this.x += this.player.getX() > this.x ? 1 : -1;"]),
  ),
  mistake(
    "one axis at a time",
    "robot.chase",
    /each change in the same turn/,
    robot([
      `${STEP_X}\n      ${STEP_Y}`,
      `if (this.x !== this.player.getX()) { ${STEP_X} } else { ${STEP_Y} }`,
    ]),
  ),
  mistake(
    "y heads for the player's x",
    "robot.chase",
    /wrong coordinate/,
    robot(["this.player.getY() - this.y", "this.player.getX() - this.y"]),
  ),
  mistake(
    "the player's position copied once",
    "robot.track",
    /copied once/,
    robot(
      [/this\.player\.get([XY])\(\)/g, "this.target$1"],
      member("targetX: number;\nprivate targetY: number;"),
      ["this.player = player;", "$&\nthis.targetX = player.getX();\nthis.targetY = player.getY();"],
    ),
  ),
  mistake(
    "fuel goes negative, and it moves on",
    "robot.fuel",
    /moves without fuel/,
    robot(["this.fuel > 0 && ", ""]),
  ),
  mistake(
    "fuel goes negative as it stands",
    "robot.fuel",
    /never go below 0/,
    robot([/(this\.fuel--;)\s*\}/, "}\n$1"]),
  ),
  mistake(
    "one move too many",
    "robot.fuel",
    /fuel of 0 stop it/,
    robot(["this.fuel > 0", "this.fuel >= 0"]),
  ),
  mistake(
    "a diagonal burns two units",
    "robot.fuel",
    /even on a diagonal/,
    robot(
      ["this.fuel--;", ""],
      [
        STEP_X,
        "this.fuel -= Number(this.x !== this.player.getX()) + Number(this.y !== this.player.getY());\n$&",
      ],
    ),
  ),
  mistake(
    "gives up on a distant player",
    "robot.games",
    /a limit that the spec does not have/,
    robot([DRAW, "Math.abs(this.player.getY() - this.y) < 6 && $&"]),
  ),
  mistake(
    "never calls hit",
    "robot.hit",
    /call the player's hit/,
    robot(["this.player.hit();", ""]),
  ),
  mistake(
    "hits from the same row or column",
    "robot.hit",
    /Both x and y/,
    robot([MEETS, MEETS.replace("&&", "||")]),
  ),
  mistake(
    "hits from the next square",
    "robot.hit",
    /Both x and y/,
    robot([
      MEETS,
      "Math.abs(this.x - this.player.getX()) + Math.abs(this.y - this.player.getY()) <= 1",
    ]),
  ),
  mistake(
    "the robot's toString shows its first fuel",
    "robot.toString",
    /lacks the fuel left/,
    robot(
      member("tank: number;"),
      ["this.fuel = fuel", "this.tank = $&"],
      ["${this.fuel}", "${this.tank}"],
    ),
  ),
  mistake(
    "hits along a diagonal",
    "robot.hit",
    /Both x and y/,
    robot([MEETS, "this.x - this.player.getX() + this.y - this.player.getY() === 0"]),
    "robot.isExploded robot.stalled",
  ),
  mistake("hits twice", "robot.hit", /one place only/, robot(["this.player.hit();", "$&\n$&"])),
  mistake(
    "never explodes",
    "robot.isExploded",
    /explosion recorded/,
    robot(["this.exploded = true;", ""]),
    "robot.spent",
  ),
  mistake(
    "a hit on every later turn",
    "robot.spent",
    /whether the robot has exploded/,
    robot([/if \(this\.exploded\) \{[^]*?\}/, ""]),
  ),
  mistake(
    "no hit when stalled",
    "robot.stalled",
    /skipped when the robot does not move/,
    robot(["if (this.exploded)", "if (this.exploded || this.fuel === 0)"]),
  ),
  mistake("x shared between robots", "robot.x", /static/, shared("Robot", "x")),
  mistake("fuel shared between robots", "robot.fuel", /fuel static/, shared("Robot", "fuel")),
  mistake(
    "the player shared between robots",
    "robot.track",
    /player static/,
    shared("Robot", "player"),
  ),
  mistake(
    "explosion shared between robots",
    "robot.isExploded",
    /static/,
    shared("Robot", "exploded", " = false"),
  ),
  mistake(
    "Robot has no toString",
    "robot.toString",
    /class has none yet/,
    robot([/\/\*\*\s*\* Describes[^]*`;\s*\}/, ""]),
  ),
  mistake(
    "the robot's toString lacks the fuel",
    "robot.toString",
    /lacks the fuel/,
    robot([" fuel: ${this.fuel},", ""]),
  ),
  mistake(
    "the robot's toString lacks the explosion",
    "robot.toString",
    /one has exploded/,
    robot([", exploded: ${this.exploded}", ""]),
  ),
];
