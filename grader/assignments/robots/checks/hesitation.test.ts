import { MOVING, type Play } from "../play";
import { RULES } from "../rules";
import { LANES } from "../scenarios";
import { ROBOT } from "../scene";
import { CHASE, expectApartFrom, playing } from "./support";

const rule = ["Robot.move", "Robot.constructor"];
const { tolerance } = RULES;
const ON_THE_PLAYER = [3, 0].flatMap((fuel) =>
  [0, 0.5].map((odds) => LANES[0](0, [fuel, odds], 1)),
);
const withItsOdds = ({ scenario }: Play): string =>
  `With moveProbability ${scenario.robot?.[3]}, your robot`;

describe("a robot with a moveProbability", () => {
  test(
    "robot.probability: A robot moves as often as its moveProbability says",
    playing({ rule, buildsOn: CHASE }, (game) => {
      const { lane } = game;
      const sure = game.plays(lane(3, [9], 1), lane(3, [9, 1], 1), lane(3, [9, 0], 1));
      expect([...sure, ...game.everyWay(lane(6, [9, 0.5], 4))]).toFollowTheRules({
        watch: MOVING,
        rule: "With probability 0 a robot should never move, and with 1, or none given, always. Between them, each turn is a new chance.",
      });
      const claim = { watch: MOVING, rule: withItsOdds, tolerance } as const;
      expect(game.everyWay(lane(3, [9, 0.25], 1))).toHaveTheOdds(claim);
      // Over two turns, what the odds may be off by adds up.
      expect(game.everyWay(lane(6, [9, 0.7], 2))).toHaveTheOdds({
        ...claim,
        tolerance: 1.5 * tolerance,
      });
      expectApartFrom(game, "new Robot(5, 5, 9, player, 0)");
    }),
  );

  test(
    `robot.hesitate: A robot that hesitates stays put, ${RULES.burnsEachTurn ? "uses" : "keeps its"} fuel, and can still explode`,
    playing(
      {
        rule,
        buildsOn: [...CHASE, "robot.probability", "robot.fuel", "robot.hit", "robot.stalled"],
      },
      (game) => {
        expect(game.everyWay(LANES[1](4, [9, 0.5], 1))).toFollowTheRules({
          watch: ROBOT,
          rule: "A hesitant robot should make its whole move, or none of it.",
        });
        const lowOnFuel = [1, 2].map((fuel) => game.lane(6, [fuel, 0.5], 3));
        expect(game.everyWay(...lowOnFuel)).toFollowTheRules({
          watch: MOVING,
          rule: `A turn without a move should use ${RULES.burnsEachTurn ? "one unit of" : "no"} fuel.`,
        });
        expect(game.plays(...ON_THE_PLAYER)).toFollowTheRules({
          watch: ["hits", "exploded"],
          rule: "Moved or not, a robot on the player's square should hit the player.",
        });
      },
    ),
  );
});
