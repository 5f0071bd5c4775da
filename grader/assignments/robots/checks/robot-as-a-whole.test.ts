import type { Field } from "../game";
import { codeOf, LANES, ROBOT, workingLane } from "../lanes";
import { RULES } from "../rules";
import type { Scenario } from "../scene";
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

describe("a robot as a whole", () => {
  test(
    "robot.games: Whole games show no other fault of the robot",
    playing(
      { rule: "Robot.move", needs: [...TURN, ...ODDS] },
      workingLane,
      unlessFailed(TURN, (game) => {
        const scenarios = [...crossed(), ...LANES.map((lane) => lane(25, [1], 2))];
        expect(scenarios.flatMap((one) => game.play(one))).toFollowTheRules({
          watch: ALL,
          rule: IN_ANY_GAME,
        });
        expectLawfulGames(game, robotGames(false), ALL);
      }),
      unlessFailed([...TURN, ...ODDS], (game) => {
        const plays = crossed(0.5).flatMap((one) => game.plays(one, [1e-9, 1 - 1e-9]));
        expect(plays).toFollowTheRules({ watch: ALL, rule: IN_ANY_GAME });
        expectLawfulGames(game, robotGames(true), ALL);
      }),
    ),
  );

  const text = "robot.toString()";
  const make = (robot: string): string[] => [
    "const player = new Player(70, 80, 99, 99);",
    `const robot = ${robot};`,
  ];
  test(
    "robot.toString: A robot's toString shows its position, fuel and whether it has exploded",
    playing(
      { rule: "Robot.toString", needs: ROBOT_GETTERS },
      unlessFailed(ROBOT_GETTERS, (game) => {
        expect(game.run(...make(game.newRobot(13, 27, 46)), text)).toMention({
          x: 13,
          y: 27,
          "the fuel": 46,
        });
      }),
      (game) =>
        expect(game.run(...make(game.newRobot(13, 27, 46)), text)).toMention({ "the fuel": 46 }),
      unlessFailed([...CHASE, "robot.fuel", "robot.games"], (game) => {
        const moved = game.run(...make(game.newRobot(13, 27, 46)), "robot.move();", text);
        const [dx, dy] = RULES.chase([70 - 13, 80 - 27]);
        expect(moved).toMention({
          "its new x": 13 + dx,
          "its new y": 27 + dy,
          "the fuel left": 45,
        });
      }),
      unlessFailed([...ROBOT_GETTERS, "robot.hit", "robot.isExploded", "robot.fuel"], (game) => {
        for (const fuelLeft of [4, 0]) {
          const lines = codeOf(game, workingLane(game)(1, [fuelLeft + 1], 1));
          const intact = `const intact = ${game.newRobot("robot.getX()", "robot.getY()", fuelLeft)};`;
          expect(game.run(...lines, intact, `${text} !== intact.toString()`)).toGive(true);
        }
      }),
    ),
  );
});
