import { Failure } from "../../../judging/harness/failure";
import { bothTurns, idlesAs, movesLate } from "../hesitation";
import { LANES, position, ROBOT, workingLane } from "../lanes";
import { FIRST_AXIS, RULES } from "../rules";
import { CHASE, playing, sharesNothingWith, unlessFailed } from "./support";

const rule = "Robot.move";

describe("a robot with a moveProbability", () => {
  test(
    "robot.probability: A robot moves as often as its moveProbability says",
    playing(
      { rule, needs: CHASE },
      (game) => {
        const lane = workingLane(game);
        const start = [
          "const player = new Player(3, 3, 4, 4);",
          "const robot = new Robot(1, 1, 9, player);",
        ];
        if (game.starter().length > 0)
          expect(
            game.run(
              ...start,
              "robot.move();",
              FIRST_AXIS === "y" ? "robot.getY()" : "robot.getX()",
            ),
          ).toGive(2);
        for (const probability of [0.25, 0.9]) {
          const scenario = lane(3, [9, probability], 1);
          game.plays(scenario);
          expect(game.oddsOfMoving(scenario, probability)).toFitTheOdds(
            `With moveProbability ${probability}, your robot`,
          );
        }
        const sure = [lane(3, [9, 0], 1), lane(3, [9, 1], 1), lane(3, [9], 1)];
        expect(
          sure.flatMap((one) => [...game.everyEnding(one), ...game.plays(one)]),
        ).toFollowTheRules({
          watch: position(game),
          rule: "With probability 0 a robot should never move. With 1, or none given, it always should.",
        });
      },
      sharesNothingWith(() => "new Robot(5, 5, 9, player, 0)"),
      (game) => {
        const { moving, staying } = bothTurns(game);
        const pasts = {
          "After a move": [moving],
          "After three idle turns": [staying, staying, staying],
        };
        for (const [when, past] of Object.entries(pasts)) {
          const scenario = workingLane(game)(6, [9, 0.5], past.length + 1);
          expect(game.oddsOfMoving(scenario, 0.5, past)).toFitTheOdds(
            `${when}, your robot with moveProbability 0.5`,
          );
        }
      },
    ),
  );

  test(
    `robot.hesitate: A robot that hesitates stays put, ${RULES.burnsEachTurn ? "uses" : "keeps its"} fuel, and can still explode`,
    playing(
      { rule, needs: [...CHASE, "robot.probability", "robot.fuel"] },
      bothTurns,
      unlessFailed(["robot.chase"], (game) => {
        expect(game.everyEnding(LANES[1](2, [9, 0.5], 1))).toFollowTheRules({
          watch: ROBOT,
          rule: "A hesitant robot should make its whole move, or none of it.",
        });
      }),
      unlessFailed(["robot.fuel"], (game) => {
        if (idlesAs(game, RULES.burnsEachTurn) || !movesLate(game, 9)) return;
        const problem = RULES.burnsEachTurn
          ? "After four turns without a move, your robot does not have four units of fuel less."
          : "After four turns without a move, your robot never moves, as if its fuel were gone.";
        throw new Failure({ problem }, { symptom: {} });
      }),
      unlessFailed(["robot.stalled", "robot.hit", "robot.probability", "robot.chase"], (game) => {
        const robots = [3, 0].flatMap((fuel) =>
          [0, 0.5].map((odds) => [fuel, odds] as [number, number]),
        );
        expect(robots.flatMap((robot) => game.plays(LANES[0](0, robot, 1)))).toFollowTheRules({
          watch: ["hits"],
          rule: "Moved or not, a robot on the player's square should hit the player.",
        });
      }),
    ),
  );
});
