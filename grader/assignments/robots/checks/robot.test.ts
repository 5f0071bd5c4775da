import { Failure } from "../../../judging/harness/failure";
import { textOf } from "../../../judging/harness/matchers";
import type { Game } from "../game";
import { FIRST_AXIS, RULES } from "../rules";
import { LANES, turns } from "../scenarios";
import { ROBOT, type Direction, type Scenario } from "../scene";
import { CHASE, expectApartFrom, playing, ROBOT_GETTERS } from "./support";

const rule = "Robot.move";
// A second robot is made each time, which catches fields that all robots share.
const TWO_ROBOTS = [
  "const player = new Player(70, 80, 99, 99);",
  "const robot = new Robot(13, 27, 46, player);",
  "const other = new Robot(2, 4, 6, player);",
];

/** All around a player on (5, 6), and too far away for a hit to get in the way. */
const STARTS = [
  [0, 1],
  [0, 6],
  [0, 11],
  [5, 1],
  [5, 11],
  [10, 1],
  [10, 6],
  [10, 11],
  [4, 1],
  [6, 11],
  [0, 5],
  [10, 8],
];

const four = (way: Direction): Direction[] => [way, way, way, way];
/** The player walks past the robot, which then has to turn around. */
const PASSES: Scenario[] = [
  {
    size: [6, 6],
    player: [4, 4],
    robot: [2, 2, 9],
    steps: ["robot", ...four("west"), ...four("south"), "robot"],
  },
  {
    size: [6, 6],
    player: [1, 1],
    robot: [3, 3, 9],
    steps: ["robot", ...four("east"), ...four("north"), "robot"],
  },
];

// The robot moves along the second axis only once it is level with the player on the first.
if (FIRST_AXIS) {
  PASSES.push(
    {
      size: [6, 6],
      player: [2, 5],
      robot: [2, 2, 9],
      steps: ["robot", "east", ...four("south"), "west", "robot"],
    },
    {
      size: [6, 6],
      player: [5, 2],
      robot: [2, 2, 9],
      steps: ["robot", "north", ...four("west"), "south", "robot"],
    },
  );
}

const [CHASE_TITLE, CHASE_RULE] = FIRST_AXIS
  ? [
      `A robot closes in along ${FIRST_AXIS} first, and one square at a time`,
      `Only the robot's ${FIRST_AXIS} should go one closer, until it equals the player's. Then the other one should.`,
    ]
  : [
      "A robot's x and y each go one closer to the player",
      "The robot's x and y should each go one closer to the player's.",
    ];

/** Only toString shows the fuel, in any wording. If it throws, its own check charges that. */
function expectNoFuelBelowZero(game: Game): void {
  const [empty, later] = [1, 4].map((count) => game.codeOf(LANES[1](9, [1], count)));
  const textAfter = (code: string[]): string =>
    textOf(game.run(...code, "(() => { try { return robot.toString(); } catch {} })()"));
  const negatives = (code: string[]): number => textAfter(code).match(/-\d/g)?.length ?? 0;
  if (negatives(later) <= negatives(empty)) return;
  const problem = `Fuel should never go below 0, but toString gives "${textAfter(later)}".`;
  const code = [...later, "robot.toString()"];
  throw new Failure({ problem, code }, { symptom: { code: code.join("\n") } });
}

describe("robot", () => {
  test(
    "robot.x: A robot knows its x",
    playing({ rule: ["Robot.getX", "Robot.constructor"] }, (game) => {
      expect(game.run(...TWO_ROBOTS, "robot.getX()")).toGive(13);
    }),
  );

  test(
    "robot.y: A robot knows its y",
    playing({ rule: ["Robot.getY", "Robot.constructor"] }, (game) => {
      expect(game.run(...TWO_ROBOTS, "robot.getY()")).toGive(27);
    }),
  );

  test(
    `robot.chase: ${CHASE_TITLE}`,
    playing({ rule, buildsOn: ROBOT_GETTERS }, (game) => {
      const plays = STARTS.flatMap(([x, y]) =>
        game.play({ size: [11, 12], player: [5, 6], robot: [x, y, 9], steps: turns(2) }),
      );
      expect(plays).toFollowTheRules({ watch: ROBOT, rule: CHASE_RULE });
    }),
  );

  test(
    "robot.track: A robot follows the player as the player moves",
    playing({ rule, buildsOn: CHASE }, (game) => {
      expect(game.play(...PASSES)).toFollowTheRules({
        watch: ROBOT,
        rule: "The robot should head for the square that the player is on now.",
      });
      expectApartFrom(game, game.newRobot(5, 5, 9, "new Player(0, 0, 9, 9)"));
    }),
  );

  test(
    "robot.fuel: A robot makes one move for each unit of fuel",
    playing({ rule, buildsOn: CHASE }, (game) => {
      const plays = game.play(
        ...[0, 1, 2, 5].map((fuel) => game.lane(fuel + 3, [fuel], fuel + 2)),
        ...LANES.map((lane) => lane(5, [2], 4)),
        { size: [8, 3], player: [7, 2], robot: [0, 0, 4], steps: turns(6) },
      );
      expect(plays).toFollowTheRules({
        watch: ROBOT,
        rule: `Each ${RULES.burnsEachTurn ? "turn" : "move"} should use one unit of fuel, and a robot with none should stay where it is.`,
      });
      expectApartFrom(game, game.newRobot(5, 5, 0));
      expectNoFuelBelowZero(game);
    }),
  );
});
