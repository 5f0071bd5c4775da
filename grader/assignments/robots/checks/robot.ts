import { Failure, type Check } from "../../../checks/check";
import { textOf } from "../../../checks/matchers";
import { check, expect, type Slip } from "../game";
import type { Scenario } from "../scene";
import { NEEDS_A_CHASE, NEEDS_GETTERS, position, turns, workingLane } from "./lanes";
import { STORED } from "./player";

const RULE = "Robot.move";
// A second robot is made each time, which catches fields that all robots share.
const TWO_ROBOTS = [
  "const player = new Player(70, 80, 99, 99);",
  "const robot = new Robot(13, 27, 46, player);",
  "const other = new Robot(2, 4, 6, player);",
];

function coordinateCheck(axis: "X" | "Y", value: number): Check {
  const name = axis.toLowerCase();
  return check(
    `robot.${name}`,
    `A robot knows its ${name}`,
    { rule: `Robot.get${axis}` },
    (game) => {
      expect(game.run(...TWO_ROBOTS, `robot.get${axis}()`)).toGive(value, STORED);
    },
  );
}

function chaseHint({ before, expected, actual }: Slip): string {
  const axes = ["robotX", "robotY"] as const;
  const changed = (state: Slip["actual"]): number =>
    axes.filter((axis) => state[axis] !== before[axis]).length;
  if (changed(actual) === 0) return "It did not move. With four arguments, it moves on every turn.";
  if (changed(actual) > changed(expected)) {
    return "It is already level with the player. Does an `else` cover both more and the same?";
  }
  if (changed(actual) < changed(expected))
    return "x and y each change in the same turn. Is there an `else` between them?";
  return "Does each of x and y go one closer to the player's own x and y?";
}

/** Lines of code that run a scenario's robot, for looking at its toString. */
function codeOf({ size, player, robot = [0, 0, 0], steps }: Scenario): string[] {
  return [
    `const player = new Player(${[...player, ...size].join(", ")});`,
    `const robot = new Robot(${robot.slice(0, 3).join(", ")}, player);`,
    ...steps.map(() => "robot.move();"),
  ];
}

export const robotChecks = [
  coordinateCheck("X", 13),
  coordinateCheck("Y", 27),

  check(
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

  check(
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
        if (!game.lab.failed("robot.chase")) {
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
        expect(hasMoved && watch.every((field) => fresh[field] === to[field])).toBe(true);
      }
    },
  ),

  check(
    "robot.fuel",
    "A robot makes one move for each unit of fuel",
    { rule: RULE, needs: NEEDS_A_CHASE },
    (game) => {
      const approach = workingLane(game);
      const claim = {
        watch: position(game),
        rule: "Each move should use one unit of fuel, and a robot with none should stay where it is.",
        hint: "Does it test for fuel before it moves, and use exactly one unit, even on a diagonal?",
      };
      for (const fuel of [0, 1, 2, 5]) {
        expect(game.play(approach(fuel + 2, [fuel], fuel + 3))).toFollowTheRules(claim);
      }
      if (!game.lab.failed("robot.chase")) {
        const bend: Scenario = { size: [7, 3], player: [6, 2], robot: [0, 0, 4], steps: turns(6) };
        expect(game.play(bend)).toFollowTheRules(claim);
      }
      // Only toString shows the fuel. If it throws, that is for its own check.
      const textAfter = (count: number): string =>
        textOf(
          game.run(
            ...codeOf(approach(9, [1], count)),
            `(() => { try { return robot.toString(); } catch {} })()`,
          ),
        );
      const negatives = (text: string): number => text.match(/-\d/g)?.length ?? 0;
      if (negatives(textAfter(4)) > negatives(textAfter(1))) {
        throw new Failure({
          problem: `Fuel should never go below 0, but toString gives "${textAfter(4)}".`,
          code: [...codeOf(approach(9, [1], 4)), "robot.toString()"],
          hint: "No move, no fuel used.",
        });
      }
    },
  ),
];

export const robotToStringCheck = check(
  "robot.toString",
  "A robot's toString shows its position, fuel and whether it has exploded",
  { rule: "Robot.toString", needs: NEEDS_GETTERS },
  (game) => {
    expect(game.run(...TWO_ROBOTS, "robot.toString()")).toMention({ x: 13, y: 27, "the fuel": 46 });
    if (!game.lab.failed(...NEEDS_A_CHASE, "robot.fuel")) {
      const text = game.run(...TWO_ROBOTS, "robot.move();", "robot.toString()");
      expect(text).toMention({ "its new x": 14, "its new y": 28, "the fuel left": 45 });
    }
    if (game.lab.failed("robot.hit", "robot.isExploded", "robot.fuel")) return;
    const lines = codeOf(workingLane(game)(1, [5], 1));
    const twin = "const twin = new Robot(robot.getX(), robot.getY(), 4, player);";
    if (game.lab.failed(...NEEDS_GETTERS)) return;
    expect(game.run(...lines, twin, "robot.toString() !== twin.toString()")).toGive(
      true,
      "These two differ only in that one has exploded. Does the text show that?",
    );
  },
);
