import type { CheckPart } from "../../../judging/harness/session";
import type { Field, Game, Play } from "../game";
import { codeOf, LANES, position, turns, workingLane } from "../lanes";
import type { Scenario, Step } from "../scene";
import { CHASE, playing, unlessFailed } from "./support";

const rule = "Robot.move";
const A_HIT: Field[] = ["hits", "exploded"];

/** The robot stops in the player's row or column, without being on the same square. */
const NEAR_MISSES: Scenario[] = [
  { size: [4, 1], player: [3, 0], robot: [0, 0, 2], steps: turns(3) },
  { size: [1, 4], player: [0, 3], robot: [0, 0, 2], steps: turns(3) },
];

/** Parts that pass `judge` the plays of robots that reach the player, or just miss. */
function onReaching(judge: (plays: Play[]) => void): CheckPart<Game>[] {
  const part = (unless: string[], scenarios: (game: Game) => Scenario[]): CheckPart<Game> =>
    unlessFailed(unless, (game) => judge(scenarios(game).flatMap((one) => game.play(one))));
  return [
    part([], (game) => [1, 3].map((distance) => workingLane(game)(distance, [9], distance))),
    part(["robot.fuel"], (game) => [workingLane(game)(2, [2], 2)]),
    part(["robot.chase", "robot.fuel"], () => [
      ...NEAR_MISSES,
      ...LANES.map((lane) => lane(2, [2], 2)),
    ]),
  ];
}

/** Whether it explodes when it hits. Another check judges whether it hits at the right time. */
function explodesAsItHits({ states }: Play): boolean {
  return (
    states.some(({ hits }) => hits !== "0") &&
    states.every(({ hits, exploded }) => exploded === String(hits !== "0"))
  );
}

describe("a robot that reaches the player", () => {
  test(
    "robot.hit: A robot that reaches the player hits the player",
    playing(
      { rule, needs: CHASE },
      ...onReaching((plays) => {
        expect(plays).toFollowTheRules({
          watch: ["hits"],
          rule: "A robot should hit the player once, in the turn in which it reaches their square.",
        });
      }),
    ),
  );

  test(
    "robot.isExploded: A robot that reaches the player explodes",
    playing(
      { rule: "Robot.isExploded", needs: CHASE },
      ...onReaching((plays) => {
        expect(plays.filter((play) => !explodesAsItHits(play))).toFollowTheRules({
          watch: ["exploded"],
          rule: "A robot should be exploded from the turn in which it reaches the player, and not before.",
        });
      }),
      (game) => {
        const start = codeOf(game, workingLane(game)(1, [9], 0));
        const other = `const other = ${game.newRobot(5, 5, 9)};`;
        expect(game.run(...start, other, "robot.move();", "other.isExploded()")).toGive(false);
      },
    ),
  );

  test(
    "robot.spent: An exploded robot never moves or hits again",
    playing({ rule, needs: [...CHASE, "robot.isExploded"] }, (game) => {
      const reach = workingLane(game)(1, [9], 1);
      const [x, y] = reach.player;
      // With room to the north and east, the player stays, leaves, and comes back.
      const later: Step[] = ["robot", "north", "east", "robot", "west", "south", "robot"];
      expect(
        game.play({ ...reach, size: [x + 2, y + 2], steps: ["robot", ...later] }),
      ).toFollowTheRules({
        watch: [...position(game), ...A_HIT],
        rule: "Once it has exploded, a robot should do nothing, for good.",
      });
    }),
  );

  const claim = {
    watch: A_HIT,
    rule: "Moved or not, a robot on the player's square should hit the player and explode.",
  };
  const walkInto = (fuel: number): Scenario => ({
    size: [2, 1],
    player: [0, 0],
    robot: [1, 0, fuel],
    steps: ["east", "robot"],
  });
  test(
    "robot.stalled: A robot without fuel explodes when the player walks into it",
    playing(
      { rule, needs: ["robot.hit", "robot.track", "robot.chase", "robot.fuel"] },
      unlessFailed(["robot.track"], (game) =>
        expect(game.play(walkInto(0))).toFollowTheRules(claim),
      ),
      unlessFailed(["robot.track", "robot.chase"], (game) =>
        expect(game.play(walkInto(3))).toFollowTheRules(claim),
      ),
      (game) =>
        expect(game.play({ ...walkInto(0), player: [1, 0], steps: ["robot"] })).toFollowTheRules(
          claim,
        ),
    ),
  );
});
