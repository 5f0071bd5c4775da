import { Failure } from "../../../checks/check";
import { check, expect, type Game, type Play } from "../game";
import type { Scenario } from "../scene";
import { NEEDS_A_CHASE, position, workingLane } from "./lanes";

const RULE = "Robot.move";

function hasMoved({ states: [first, second] }: Play): boolean {
  return first.robotX !== second.robotX || first.robotY !== second.robotY;
}

/** The draws of a turn in which a robot with probability 0.5 moves, and of one in which it stays. */
function bothTurns(game: Game): { moving: number[]; staying: number[] } {
  const plays = game.plays(workingLane(game)(3, [9, 0.5], 1));
  const [moving, staying] = [plays.find(hasMoved), plays.find((play) => !hasMoved(play))];
  if (!moving || !staying) throw new Failure({ problem: "The robot never hesitates." });
  return { moving: moving.draws[1], staying: staying.draws[1] };
}

export const hesitationChecks = [
  check(
    "robot.probability",
    "A robot moves as often as its moveProbability says",
    { rule: RULE, needs: NEEDS_A_CHASE },
    (game) => {
      const approach = workingLane(game);
      for (const probability of [0.25, 0.9]) {
        const scenario = approach(3, [9, probability], 1);
        game.plays(scenario);
        expect(game.oddsOfMoving(scenario, probability)).toFitTheOdds(
          `With moveProbability ${probability}, your robot`,
          ({ moves }) => ({
            hint:
              moves === 1
                ? "Does the constructor store moveProbability, and does move() use it?"
                : Math.abs(moves + probability - 1) < 0.05
                  ? "It moves exactly when it should stay. Is the comparison the wrong way around?"
                  : "Draw Math.random() once in a turn, for x and y together.",
          }),
        );
      }
      for (const robot of [[9, 0], [9, 1], [9]] as [number, number?][]) {
        expect(game.plays(approach(3, robot, 1))).toFollowTheRules({
          watch: position(game),
          rule: "With probability 0 a robot should never move. With 1, or none given, it always should.",
          hint: "Math.random() gives at least 0 and less than 1. Is 0 treated as a missing argument?",
        });
      }
      const { moving, staying } = bothTurns(game);
      for (const [when, past] of [
        ["After a move", [moving]],
        ["After three idle turns", [staying, staying, staying]],
      ] as [string, number[][]][]) {
        const scenario = approach(6, [9, 0.5], past.length + 1);
        expect(game.oddsOfMoving(scenario, 0.5, past)).toFitTheOdds(
          `${when}, your robot with moveProbability 0.5`,
          () => ({ hint: "Is the number drawn once and kept? Each turn needs a new draw." }),
        );
      }
    },
  ),

  check(
    "robot.hesitate",
    "A robot that hesitates keeps its fuel, and can still explode",
    { rule: RULE, needs: [...NEEDS_A_CHASE, "robot.probability", "robot.fuel"] },
    (game) => {
      const { staying } = bothTurns(game);
      const watch = position(game);
      if (!game.lab.failed("robot.chase")) {
        const diagonal: Scenario = {
          size: [3, 3],
          player: [2, 2],
          robot: [0, 0, 9, 0.5],
          steps: ["robot"],
        };
        expect(game.plays(diagonal)).toFollowTheRules({
          watch,
          rule: "A hesitant robot should make its whole move, or none of it.",
          hint: "Draw Math.random() once in a turn, for x and y together.",
        });
      }
      const lastDrop = workingLane(game)(4, [game.lab.failed("robot.fuel") ? 2 : 1, 0.5], 5);
      const odds = game.oddsOfMoving(lastDrop, 0.5, [staying, staying, staying, staying]);
      if (odds.actual.moves === 0) {
        throw new Failure({
          problem:
            "After four turns without a move, your robot never moves, as if its fuel were gone.",
          hint: "No move, no fuel used. Is the fuel lowered outside the part that moves?",
        });
      }
      if (game.lab.failed("robot.stalled", "robot.hit", "robot.probability")) return;
      const walkIn: Scenario = {
        size: [2, 1],
        player: [0, 0],
        robot: [1, 0, 3, 0],
        steps: ["east", "robot"],
      };
      expect(game.play(walkIn)).toFollowTheRules({
        watch: ["hits"],
        rule: "Moved or not, a robot on the player's square should hit the player.",
        hint: "Does move() return early when the robot hesitates?",
      });
    },
  ),
];
