import type { Snippet } from "../../../judging/harness/runner";
import type { Game } from "../game";
import { LANES, type Lane } from "../scenarios";
import { ROBOT, type Field, type Scenario } from "../scene";
import { CHASE, playing, ROBOT_GETTERS, unlessFailed } from "./support";
import { expectLawfulGames, IN_ANY_GAME, robotGames } from "./whole-games";

const TURN = [
  ...CHASE,
  ...["track", "fuel", "hit", "isExploded", "spent", "stalled"].map((name) => `robot.${name}`),
];
const ODDS = ["robot.probability", "robot.hesitate"];
const ALL: Field[] = [...ROBOT, "exploded", "hits", "playerX", "playerY"];

/** Each amount of fuel at each distance, cycling through the lanes. */
function crossed(...probability: [number?]): Scenario[] {
  const pairs = [0, 1, 2, 30].flatMap((fuel) => [0, 1, 2, 25].map((distance) => [fuel, distance]));
  return pairs.map(([fuel, distance], index) =>
    LANES[index % 7](distance, [fuel, ...probability], 3),
  );
}

const TEXT = "robot.toString()";
const FAR: Scenario = { size: [99, 99], player: [70, 80], robot: [13, 27, 46], steps: [] };

/** What the text has to show after a move, wherever that led. Undefined if the robot may not move. */
function afterAMove(game: Game): Record<string, number> | undefined {
  const { robotX, robotY } = game.play({ ...FAR, steps: ["robot"] })[0].states[1] ?? {};
  const [x, y] = [Number(robotX), Number(robotY)];
  if (!(x >= 0 && y >= 0) || (x === 13 && y === 27) || !game.isCertain) return undefined;
  const square = { "its new x": x, "its new y": y };
  return game.runner.hasFailed("robot.fuel") ? square : { ...square, "the fuel left": 45 };
}

/** Whether a robot that has exploded reads otherwise than a new one with its square and fuel. */
function besideAnIntactOne(game: Game, lane: Lane, fuelLeft: number): Snippet {
  return game.run(
    ...game.codeOf(lane(1, [fuelLeft + 1], 1)),
    `const intact = ${game.newRobot("robot.getX()", "robot.getY()", fuelLeft)};`,
    `!robot.isExploded() || ${TEXT} !== intact.toString()`,
  );
}

describe("a robot as a whole", () => {
  test(
    "robot.games: Whole games show no other fault of the robot",
    playing(
      { rule: "Robot.move", buildsOn: CHASE },
      (game) => game.expectToMove(LANES.map((lane) => lane(3, [9], 1))),
      unlessFailed(TURN, (game) => {
        const plays = game.play(...crossed(), ...LANES.map((lane) => lane(25, [1], 2)));
        expect(plays).toFollowTheRules({ watch: ALL, rule: IN_ANY_GAME });
        expectLawfulGames(game, robotGames(false), ALL);
      }),
      unlessFailed([...TURN, ...ODDS], (game) => {
        expect(game.play(...crossed(0.9), ...crossed(0.1))).toFollowTheRules({
          watch: ALL,
          rule: IN_ANY_GAME,
        });
        expectLawfulGames(game, robotGames(true), ALL);
      }),
    ),
  );

  test(
    "robot.toString: A robot's toString shows its position, fuel and whether it has exploded",
    playing(
      { rule: "Robot.toString" },
      (game) => expect(game.run(...game.codeOf(FAR), TEXT)).toMention({ "the fuel": 46 }),
      unlessFailed(ROBOT_GETTERS, (game) => {
        expect(game.run(...game.codeOf(FAR), TEXT)).toMention({ x: 13, y: 27 });
        const now = afterAMove(game);
        if (now) expect(game.run(...game.codeOf(FAR), "robot.move();", TEXT)).toMention(now);
      }),
      unlessFailed([...ROBOT_GETTERS, "robot.isExploded"], (game) => {
        expect(besideAnIntactOne(game, LANES[0], 4)).toGive(true);
        expect(besideAnIntactOne(game, LANES[1], 0)).toGive(true);
      }),
    ),
  );
});
