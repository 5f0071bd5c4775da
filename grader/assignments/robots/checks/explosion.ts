import { Failure } from "../../../judging/harness/failure";
import { expect, motionCheck, type Field, type Game } from "../game";
import type { Scenario, Step } from "../scene";
import { codeOf, meeting, NEEDS_A_CHASE, position, turns, workingLane } from "./lanes";

const RULE = "Robot.move";

/** What shows that a robot has reached the player, as far as it works. */
function signsOfAHit(game: Game): Field[] {
  const signs: Field[] = [];
  if (!game.runner.failed("robot.hit")) signs.push("hits");
  if (!game.runner.failed("robot.isExploded")) signs.push("exploded");
  if (signs.length === 0) throw new Failure({ problem: "The robot never hits or explodes." });
  return signs;
}

/** The robot passes by the player's row and column without being on the same square. */
const NEAR_MISSES: Scenario[] = [
  { size: [4, 1], player: [3, 0], robot: [0, 0, 2], steps: turns(3) },
  { size: [1, 4], player: [0, 3], robot: [0, 0, 2], steps: turns(3) },
];

function reachChecks(game: Game): Scenario[] {
  const approach = workingLane(game);
  const nearMisses = game.runner.failed("robot.chase", "robot.fuel") ? [] : NEAR_MISSES;
  const lastDrop = game.runner.failed("robot.fuel") ? [] : [approach(2, [2], 2)];
  return [approach(1, [9], 1), approach(3, [9], 3), ...lastDrop, ...nearMisses];
}

export const explosionChecks = [
  motionCheck(
    "robot.hit",
    "A robot that reaches the player hits the player",
    { rule: RULE, needs: NEEDS_A_CHASE },
    (game) => {
      for (const scenario of reachChecks(game)) {
        expect(game.play(scenario)).toFollowTheRules({
          watch: ["hits"],
          rule: "A robot should hit the player once, in the turn in which it reaches their square.",
          hint: ({ expected, actual }) =>
            Number(actual.hits) > Number(expected.hits)
              ? "Both x and y have to match. Is hit() called in one place only?"
              : "After its move, not before, does it compare the two positions and call the player's hit()?",
        });
      }
    },
  ),

  motionCheck(
    "robot.isExploded",
    "A robot that reaches the player explodes",
    { rule: "Robot.isExploded", needs: NEEDS_A_CHASE },
    (game) => {
      for (const scenario of reachChecks(game)) {
        const plays = game.play(scenario);
        // When it hits has its own check. If that is wrong, it only has to explode at that time.
        const { states } = plays[0];
        const hasHit = states.some(({ hits }) => hits !== "0");
        const isInStep = states.every(({ hits, exploded }) => exploded === String(hits !== "0"));
        if (game.runner.failed("robot.hit") && hasHit && isInStep) continue;
        expect(plays).toFollowTheRules({
          watch: ["exploded"],
          rule: "A robot should be exploded from the turn in which it reaches the player, and not before.",
          hint: ({ actual }) =>
            actual.exploded?.includes("not a function")
              ? "Does a field have the same name as the method isExploded?"
              : "Is the explosion recorded in a field, and does isExploded return that field?",
        });
      }
      const start = codeOf(game, workingLane(game)(1, [9], 0));
      const other = `const other = ${game.newRobot(5, 5, 9)};`;
      expect(game.run(...start, other, "robot.move();", "other.isExploded()")).toGive(
        false,
        "One robot's explosion shows in another. Is the field static, or kept outside the class?",
      );
    },
  ),

  motionCheck(
    "robot.spent",
    "An exploded robot never moves or hits again",
    { rule: RULE, needs: [...NEEDS_A_CHASE, "robot.isExploded"] },
    (game) => {
      const reach = workingLane(game)(1, [9], 1);
      const [x, y] = reach.player;
      // With room to the north and east, the player stays, leaves, and comes back.
      const later: Step[] = ["robot", "north", "east", "robot", "west", "south", "robot"];
      const scenario: Scenario = { ...reach, size: [x + 2, y + 2], steps: ["robot", ...later] };
      expect(game.play(scenario)).toFollowTheRules({
        watch: [...position(game), ...signsOfAHit(game)],
        rule: "Once it has exploded, a robot should do nothing, for good.",
        hint: "Does move() begin by asking whether the robot has exploded? Does that ever change back?",
      });
    },
  ),

  motionCheck(
    "robot.stalled",
    "A robot without fuel explodes when the player walks into it",
    { rule: RULE, needs: ["robot.hit", "robot.track", "robot.chase", "robot.fuel"] },
    (game) => {
      const walkIn = meeting(game, [0]);
      expect(game.play(walkIn)).toFollowTheRules({
        watch: signsOfAHit(game),
        rule: "Moved or not, a robot on the player's square should hit the player and explode.",
        hint: "Is the test for a hit skipped when the robot does not move?",
      });
      if (game.runner.failed("robot.chase")) return;
      expect(game.play(meeting(game, [3]))).toFollowTheRules({
        watch: signsOfAHit(game),
        rule: "A robot that the player has walked into should hit the player and explode.",
        hint: "Is the test for a hit skipped when the robot is already on the player's square?",
      });
    },
  ),
];
