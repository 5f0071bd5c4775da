import { LANES, turns } from "../scenarios";
import { ROBOT, type Scenario, type Step } from "../scene";
import { CHASE, playing } from "./support";

const rule = "Robot.move";

/** Robots that reach the player, with fuel to spare or on their last, or stop in line with them. */
const ARRIVALS: Scenario[] = [
  ...LANES.flatMap((lane) => [lane(1, [9], 1), lane(2, [2], 2)]),
  LANES[0](3, [9], 3),
  { size: [4, 1], player: [3, 0], robot: [0, 0, 2], steps: turns(3) },
  { size: [1, 4], player: [0, 3], robot: [0, 0, 2], steps: turns(3) },
];

describe("a robot that reaches the player", () => {
  test(
    "robot.hit: A robot that reaches the player hits the player",
    playing({ rule, buildsOn: [...CHASE, "robot.fuel"] }, (game) => {
      expect(game.play(...ARRIVALS)).toFollowTheRules({
        watch: ["hits"],
        rule: "A robot should hit the player once, in the turn in which it reaches their square.",
      });
    }),
  );

  test(
    "robot.isExploded: A robot that reaches the player explodes",
    playing(
      { rule: ["Robot.isExploded", rule], buildsOn: [...CHASE, "robot.fuel", "robot.hit"] },
      (game) => {
        expect(game.play(...ARRIVALS)).toFollowTheRules({
          watch: ["exploded"],
          rule: "A robot should be exploded from the turn in which it reaches the player, and not before.",
        });
        const start = game.codeOf(game.lane(1, [9], 0));
        const other = `const other = ${game.newRobot(5, 5, 9)};`;
        expect(game.run(...start, other, "robot.move();", "other.isExploded()")).toGive(false);
      },
    ),
  );

  test(
    "robot.spent: An exploded robot never moves or hits again",
    playing({ rule, buildsOn: [...CHASE, "robot.hit", "robot.isExploded"] }, (game) => {
      // The robot arrives. Then the player stays, leaves, and comes back.
      const steps: Step[] = ["robot", "robot", "north", "east", "robot", "west", "south", "robot"];
      const plays = game.play(
        ...LANES.map((lane): Scenario => ({ ...lane(1, [9], 1), size: [3, 3], steps })),
      );
      expect(plays).toFollowTheRules({
        watch: [...ROBOT, "hits", "exploded"],
        rule: "Once it has exploded, a robot should do nothing, for good.",
      });
    }),
  );

  test(
    "robot.stalled: A robot without fuel explodes when the player walks into it",
    playing({ rule, buildsOn: ["robot.hit", ...CHASE, "robot.track", "robot.fuel"] }, (game) => {
      const plays = game.play(
        { size: [2, 1], player: [0, 0], robot: [1, 0, 0], steps: ["east", "robot"] },
        { size: [2, 1], player: [0, 0], robot: [1, 0, 3], steps: ["east", "robot"] },
        { size: [2, 1], player: [1, 0], robot: [1, 0, 0], steps: ["robot"] },
      );
      expect(plays).toFollowTheRules({
        watch: ["hits", "exploded"],
        rule: "Moved or not, a robot on the player's square should hit the player and explode.",
      });
    }),
  );
});
