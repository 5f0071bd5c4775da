import { Failure } from "../../../judging/harness/failure";
import { check, expect, motionCheck, type Game, type Play } from "../game";
import type { Scenario } from "../scene";
import { expectOwnField, meeting, NEEDS_A_CHASE, position, workingLane } from "./lanes";

const RULE = "Robot.move";

function hasMoved({ states: [first, second] }: Play): boolean {
  return first.robotX !== second.robotX || first.robotY !== second.robotY;
}

/** The draws of a turn in which a robot with probability 0.5 moves, and of one in which it stays. */
function bothTurns(game: Game): { moving: number[]; staying: number[] } {
  const scenario = workingLane(game)(3, [9, 0.5], 1);
  const extremes = game.extremes(scenario);
  const plays = extremes.filter(hasMoved).length === 1 ? extremes : game.plays(scenario);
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
      const starter = game.probabilityThatStartsIt();
      if (starter !== undefined) {
        expect(
          game.play({ size: [4, 4], player: [3, 3], robot: [1, 1, 9], steps: ["robot"] }),
        ).toFollowTheRules({
          watch: position(game),
          rule: "A robot that is given no probability should always move.",
          hint:
            starter === 0
              ? "It does move with probability 0. Is the comparison the wrong way around?"
              : "It does move with probability 1. Is that the default of the parameter?",
        });
      }
      const approach = workingLane(game);
      for (const probability of [0.25, 0.9]) {
        const scenario = approach(3, [9, probability], 1);
        game.play(scenario);
        game.extremes(scenario);
        expect(game.oddsOfMoving(scenario, probability)).toFitTheOdds(
          `With moveProbability ${probability}, your robot`,
          ({ moves }) => ({
            hint:
              moves === 1
                ? "Does the constructor store moveProbability, and does move() use it?"
                : Math.abs(moves + probability - 1) < 0.05
                  ? "It moves exactly when it should stay. Is the comparison the wrong way around?"
                  : "Is one unrounded Math.random() compared with moveProbability, once in a turn?",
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
      expectOwnField(game, "new Robot(5, 5, 9, player, 0)", "probability");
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

  motionCheck(
    "robot.hesitate",
    "A robot that hesitates stays put, keeps its fuel, and can still explode",
    { rule: RULE, needs: [...NEEDS_A_CHASE, "robot.probability", "robot.fuel"] },
    (game) => {
      const { moving, staying } = bothTurns(game);
      const watch = position(game);
      if (!game.runner.failed("robot.chase")) {
        const diagonal: Scenario = {
          size: [3, 3],
          player: [2, 2],
          robot: [0, 0, 9, 0.5],
          steps: ["robot"],
        };
        expect(game.plays(diagonal)).toFollowTheRules({
          watch,
          rule: "A hesitant robot should make its whole move, or none of it.",
          hint: "Is there a draw for x and another for y? One draw decides the whole move.",
        });
      }
      const movesAfterIdling = (fuel: number): boolean =>
        game.canMoveLate(workingLane(game)(4, [fuel, 0.5], 5), [
          staying,
          staying,
          staying,
          staying,
          moving,
        ]);
      if (!game.runner.failed("robot.fuel") && !movesAfterIdling(1) && movesAfterIdling(9)) {
        throw new Failure({
          problem:
            "After four turns without a move, your robot never moves, as if its fuel were gone.",
          hint: "No move, no fuel used. Is the fuel lowered outside the part that moves?",
        });
      }
      if (game.runner.failed("robot.stalled", "robot.hit", "robot.probability")) return;
      expect(game.play(meeting(game, [3, 0]))).toFollowTheRules({
        watch: ["hits"],
        rule: "Moved or not, a robot on the player's square should hit the player.",
        hint: "Does move() return early when the robot hesitates?",
      });
    },
  ),
];
