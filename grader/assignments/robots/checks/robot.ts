import type { Check } from "../../../judging/harness/check";
import { Failure } from "../../../judging/harness/failure";
import { textOf, type Hint } from "../../../judging/harness/matchers";
import { check, expect, motionCheck, type Game, type Slip } from "../game";
import type { Scenario } from "../scene";
import {
  codeOf,
  expectOwnField,
  NEEDS_A_CHASE,
  NEEDS_GETTERS,
  position,
  turns,
  workingLane,
} from "./lanes";
import { getterHint } from "./player";

const RULE = "Robot.move";
// A second robot is made each time, which catches fields that all robots share.
const TWO_ROBOTS = [
  "const player = new Player(70, 80, 99, 99);",
  "const robot = new Robot(13, 27, 46, player);",
  "const other = new Robot(2, 4, 6, player);",
];

function coordinateCheck(axis: "X" | "Y", value: number, hint: Hint<string>): Check {
  const name = axis.toLowerCase();
  return check(
    `robot.${name}`,
    `A robot knows its ${name}`,
    { rule: [`Robot.get${axis}`, "Robot.constructor"] },
    (game) => {
      expect(game.run(...TWO_ROBOTS, `robot.get${axis}()`)).toGive(value, hint);
    },
  );
}

function chaseHint({ before, expected, actual }: Slip): string {
  const axes = ["robotX", "robotY"] as const;
  const changed = (state: Slip["actual"]): number =>
    axes.filter((axis) => state[axis] !== before[axis]).length;
  if (axes.some((axis) => actual[axis] === "NaN")) {
    return "NaN comes from arithmetic on what is no number. Is a method named without its (), or is 0 divided by 0?";
  }
  if (changed(actual) === 0)
    return "It did not move. With four arguments, it moves on every turn. Is a method named without its ()?";
  if (changed(actual) > changed(expected)) {
    return "It is already level with the player. Does an `else` cover both more and the same?";
  }
  if (changed(actual) < changed(expected))
    return "x and y each change in the same turn. Is there an `else` between them, or is one compared with the wrong coordinate?";
  return "Does each of x and y go one closer to the player's own x and y?";
}

/** Only toString shows the fuel. If it throws, that is for its own check. */
function textAfter(game: Game, scenario: Scenario): string {
  try {
    return textOf(game.run(...codeOf(game, scenario), "robot.toString()"));
  } catch (error) {
    if (error instanceof Failure) return "";
    throw error;
  }
}

function fuelHint({ before, actual }: Slip): string {
  return before.robotX === actual.robotX && before.robotY === actual.robotY
    ? "It stops too soon. Does a move use exactly one unit, even on a diagonal, and can the last be used?"
    : "It moves without fuel. Does each move lower the fuel, and does a fuel of 0 stop it?";
}

export const robotChecks = [
  coordinateCheck("X", 13, getterHint(2, 27)),
  coordinateCheck("Y", 27, getterHint(4, 13)),

  motionCheck(
    "robot.chase",
    "A robot's x and y each go one closer to the player",
    { rule: RULE, needs: NEEDS_GETTERS },
    (game) => {
      const watch = position(game);
      const starts = [0, 2, 4].flatMap((x) => [1, 3, 5].map((y) => [x, y]));
      const near = [
        [1, 0],
        [3, 6],
        [0, 2],
        [4, 4],
      ];
      for (const [x, y] of [...starts, ...near].filter(([x, y]) => x !== 2 || y !== 3)) {
        const scenario: Scenario = {
          size: [5, 7],
          player: [2, 3],
          robot: [x, y, 9],
          steps: turns(2),
        };
        expect(game.play(scenario)).toFollowTheRules({
          watch,
          rule: "The robot's x and y should each go one closer to the player's.",
          hint: chaseHint,
        });
      }
    },
  ),

  motionCheck(
    "robot.track",
    "A robot follows the player as the player moves",
    { rule: RULE, needs: NEEDS_A_CHASE },
    (game) => {
      const watch = position(game);
      // The player walks past the robot, which then has to turn around.
      const scenarios: Scenario[] = [
        { size: [6, 6], player: [4, 4], robot: [2, 2, 9], steps: ["robot"] },
        { size: [6, 6], player: [1, 1], robot: [3, 3, 9], steps: ["robot"] },
      ].map((start, index) => {
        const ways = index === 0 ? (["west", "south"] as const) : (["east", "north"] as const);
        const walk = ways.flatMap((way) => [way, way, way, way]);
        return { ...start, steps: ["robot", ...walk, "robot"] } as Scenario;
      });
      for (const scenario of scenarios) {
        const [play] = game.play(scenario);
        if (!game.runner.failed("robot.chase")) {
          expect([play]).toFollowTheRules({
            watch,
            rule: "The robot should head for the square that the player is on now.",
            hint: "Is the player's position copied once? Ask the player on every turn.",
          });
          continue;
        }
        // With a faulty chase, it only has to move as a new robot in its place would.
        const [from, to] = play.states.slice(-2);
        const fresh = game.play({
          ...scenario,
          player: [Number(from.playerX), Number(from.playerY)],
          robot: [Number(from.robotX) || 0, Number(from.robotY) || 0, 9],
          steps: ["robot"],
        })[0].states[1];
        const hasMoved = watch.some((field) => from[field] !== to[field]);
        if (!hasMoved || watch.some((field) => fresh[field] !== to[field])) {
          throw new Failure({ problem: "The robot does not react when the player moves." });
        }
      }
      const elsewhere = game.newRobot(5, 5, 9, "new Player(0, 0, 9, 9)");
      expectOwnField(game, elsewhere, "player");
    },
  ),

  motionCheck(
    "robot.fuel",
    "A robot makes one move for each unit of fuel",
    { rule: RULE, needs: NEEDS_A_CHASE },
    (game) => {
      const approach = workingLane(game);
      const claim = {
        watch: position(game),
        rule: "Each move should use one unit of fuel, and a robot with none should stay where it is.",
        hint: fuelHint,
      };
      for (const fuel of [0, 1, 2, 5]) {
        expect(game.play(approach(fuel + 2, [fuel], fuel + 3))).toFollowTheRules(claim);
      }
      if (!game.runner.failed("robot.chase")) {
        const bend: Scenario = { size: [7, 3], player: [6, 2], robot: [0, 0, 4], steps: turns(6) };
        expect(game.play(bend)).toFollowTheRules(claim);
      }
      expectOwnField(game, game.newRobot(5, 5, 0), "fuel");
      const [empty, later] = [1, 4].map((count) => approach(9, [1], count));
      const negatives = (scenario: Scenario): number =>
        textAfter(game, scenario).match(/-\d/g)?.length ?? 0;
      if (negatives(later) > negatives(empty)) {
        throw new Failure({
          problem: `Fuel should never go below 0, but toString gives "${textAfter(game, later)}".`,
          code: [...codeOf(game, later), "robot.toString()"],
          hint: "No move, no fuel used. Is the fuel lowered outside the part that moves?",
        });
      }
    },
  ),
];
