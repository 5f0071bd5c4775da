import { Failure } from "../../../judging/harness/failure";
import { textOf } from "../../../judging/harness/matchers";
import type { Game } from "../game";
import { codeOf, LANES, position, ROBOT, turns, workingLane } from "../lanes";
import { FIRST_AXIS, RULES } from "../rules";
import type { Direction, Scenario } from "../scene";
import { CHASE, playing, ROBOT_GETTERS, sharesNothingWith, unlessFailed } from "./support";

const rule = "Robot.move";
// A second robot is made each time, which catches fields that all robots share.
const TWO_ROBOTS = [
  "const player = new Player(70, 80, 99, 99);",
  "const robot = new Robot(13, 27, 46, player);",
  "const other = new Robot(2, 4, 6, player);",
];

/** All around a player on (2, 3). */
const STARTS = [
  [0, 1],
  [0, 3],
  [0, 5],
  [2, 1],
  [2, 5],
  [4, 1],
  [4, 3],
  [4, 5],
  [1, 0],
  [3, 6],
  [0, 2],
  [4, 4],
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

/** The robot's toString, which alone shows the fuel. If it throws, its own check charges that. */
function textAfter(game: Game, scenario: Scenario): string {
  const text = "(() => { try { return robot.toString(); } catch {} })()";
  return textOf(game.run(...codeOf(game, scenario), text));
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
    playing({ rule, needs: ROBOT_GETTERS }, (game) => {
      const plays = STARTS.flatMap(([x, y]) =>
        game.play({ size: [5, 7], player: [2, 3], robot: [x, y, 9], steps: turns(2) }),
      );
      expect(plays).toFollowTheRules({
        watch: ROBOT,
        rule: CHASE_RULE,
      });
    }),
  );

  test(
    "robot.track: A robot follows the player as the player moves",
    playing(
      { rule, needs: CHASE },
      unlessFailed(["robot.chase"], (game) => {
        expect(PASSES.flatMap((pass) => game.play(pass))).toFollowTheRules({
          watch: ROBOT,
          rule: "The robot should head for the square that the player is on now.",
        });
      }),
      (game) => {
        // Even with a faulty chase, it has to move as a new robot in its place would.
        for (const pass of PASSES) {
          const [{ states, unwatched }] = game.play(pass);
          const [from, to] = states.slice(-2);
          const [x, y, a, b] = [from.playerX, from.playerY, from.robotX, from.robotY].map(
            (text) => Number(text) || 0,
          );
          const [, fresh] = game.play({
            ...pass,
            player: [x, y],
            robot: [a, b, 9],
            steps: ["robot"],
          })[0].states;
          const watch = position(game).filter((axis) => !unwatched.includes(axis));
          const isAlike = unwatched.length > 0 || watch.every((axis) => fresh[axis] === to[axis]);
          if (!isAlike || watch.every((axis) => from[axis] === to[axis])) {
            throw new Failure({ problem: "The robot does not react when the player moves." });
          }
        }
      },
      sharesNothingWith((game) => game.newRobot(5, 5, 9, "new Player(0, 0, 9, 9)")),
    ),
  );

  const fuelRule = `Each ${RULES.burnsEachTurn ? "turn" : "move"} should use one unit of fuel, and a robot with none should stay where it is.`;
  test(
    "robot.fuel: A robot makes one move for each unit of fuel",
    playing(
      { rule, needs: CHASE },
      (game) => {
        const plays = [0, 1, 2, 5].flatMap((fuel) =>
          game.play(workingLane(game)(fuel + 2, [fuel], fuel + 3)),
        );
        expect(plays).toFollowTheRules({ watch: position(game), rule: fuelRule });
      },
      unlessFailed(["robot.chase"], (game) => {
        const bend: Scenario = { size: [7, 3], player: [6, 2], robot: [0, 0, 4], steps: turns(6) };
        const scenarios = [bend, ...LANES.map((lane) => lane(4, [2], 3))];
        expect(scenarios.flatMap((one) => game.play(one))).toFollowTheRules({
          watch: ROBOT,
          rule: fuelRule,
        });
      }),
      sharesNothingWith((game) => game.newRobot(5, 5, 0)),
      (game) => {
        const [empty, later] = [1, 4].map((count) => workingLane(game)(9, [1], count));
        const negatives = (scenario: Scenario): number =>
          textAfter(game, scenario).match(/-\d/g)?.length ?? 0;
        if (negatives(later) <= negatives(empty)) return;
        const problem = `Fuel should never go below 0, but toString gives "${textAfter(game, later)}".`;
        throw new Failure(
          { problem, code: [...codeOf(game, later), "robot.toString()"] },
          { symptom: {} },
        );
      },
    ),
  );
});
