// Random whole games, held to the rules step by step, to catch what no single check foresaw.
import fc from "fast-check";
import { Failure } from "../../../judging/harness/failure";
import { check, expect, motionCheck, slipOf, type Field, type Game } from "../game";
import { DIRECTIONS, STEPS } from "../rules";
import type { Direction, Scenario, Square, Step } from "../scene";
import { NEEDS_A_CHASE, workingLane } from "./lanes";
import { GETTERS, workingWays } from "./player";

/** Smallest first, which is the way that fast-check shrinks. */
const SHAPES: Square[] = [
  [3, 2],
  [1, 6],
  [7, 1],
  [4, 9],
  [15, 15],
  [26, 12],
  [13, 28],
];

/** The checks of a robot's turn, apart from those of its probability. */
const TURN_CHECKS = [
  ...NEEDS_A_CHASE,
  "robot.track",
  "robot.fuel",
  "robot.hit",
  "robot.isExploded",
  "robot.spent",
  "robot.stalled",
];

const anySquare = fc.tuple(fc.nat(27), fc.nat(27));
const onto = ([width, height]: Square, [x, y]: Square): Square => [x % width, y % height];

function playerGames(steps: Step[]): fc.Arbitrary<Scenario> {
  return fc
    .tuple(
      fc.constantFrom(...SHAPES),
      anySquare,
      fc.array(fc.constantFrom(...steps), { maxLength: 40, size: "max" }),
    )
    .map(([size, start, steps]) => ({ size, player: onto(size, start), steps }));
}

/** Each press is followed by the robot's turn. The stand-in player must not be led off the board. */
function rounds(size: Square, start: Square, presses: Direction[]): Step[] {
  let square = start;
  return presses.flatMap((way): Step[] => {
    const next = square.map((value, axis) => value + STEPS[way][axis]) as Square;
    if (next.some((value, axis) => value < 0 || value >= size[axis])) return ["robot"];
    square = next;
    return [way, "robot"];
  });
}

function robotGames(mayHesitate: boolean): fc.Arbitrary<Scenario> {
  const usual: fc.Arbitrary<[number?]> = fc.constant([]);
  const given = fc.nat(20).map((twentieths): [number?] => [1 - twentieths / 20]);
  return fc
    .record({
      size: fc.constantFrom(...SHAPES),
      player: anySquare,
      robot: anySquare,
      fuel: fc.nat(20),
      probability: mayHesitate ? fc.oneof({ withCrossShrink: true }, usual, usual, given) : usual,
      presses: fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 20, size: "max" }),
    })
    .map(({ size, player, robot, fuel, probability, presses }) => ({
      size,
      player: onto(size, player),
      robot: [...onto(size, robot), fuel, ...probability],
      steps: rounds(size, onto(size, player), presses),
    }));
}

/** Plays so many games, and reports the smallest form of the first that goes wrong. */
function expectLawful(
  game: Game,
  games: fc.Arbitrary<Scenario>,
  numRuns: number,
  watch: Field[],
): void {
  let stop: unknown;
  const isLawful = (scenario: Scenario): boolean => {
    try {
      return stop !== undefined || !slipOf(game.play(scenario)[0], watch);
    } catch (error) {
      // Once the sandbox has had to be stopped, there is nothing to shrink with.
      if (!(error instanceof Failure)) stop = error;
      return false;
    }
  };
  const { seed } = game.runner.trial("play", null);
  const { counterexample } = fc.check(fc.property(games, isLawful), {
    seed,
    numRuns,
    unbiased: true,
  });
  if (stop !== undefined) throw stop;
  if (!counterexample) return;
  expect(game.play(counterexample[0])).toFollowTheRules({
    watch,
    rule: "The rules should hold on any board, all through a game.",
    hint: "The simpler cases work. Is there a limit that the spec does not have, or is something remembered from earlier turns?",
  });
}

export const playerGamesCheck = check(
  "player.games",
  "Whole games show no other fault of the player",
  { rule: "Player.move", needs: [...GETTERS, "player.move", "player.edge", "player.hit"] },
  (game) => {
    // What a simpler check has found faulty is left out, so that it is not charged again.
    const moves = game.runner.failed(...GETTERS, "player.move", "player.edge") ? [] : DIRECTIONS;
    const hits: Step[] = game.runner.failed("player.hit") ? [] : ["hit"];
    const watch: Field[] = [];
    if (moves.length > 0) watch.push("playerX", "playerY");
    if (hits.length > 0) watch.push("hits");
    if (watch.length > 0) expectLawful(game, playerGames([...moves, ...hits]), 8, watch);
    else workingWays(game);
  },
);

export const robotGamesCheck = motionCheck(
  "robot.games",
  "Whole games show no other fault of the robot",
  { rule: "Robot.move", needs: [...TURN_CHECKS, "robot.probability", "robot.hesitate"] },
  (game) => {
    // Any fault of a turn would show here again. Then it is enough that the robot chases at all.
    workingLane(game);
    if (game.runner.failed(...TURN_CHECKS)) return;
    const games = robotGames(!game.runner.failed("robot.probability", "robot.hesitate"));
    expectLawful(game, games, 14, ["robotX", "robotY", "exploded", "hits", "playerX", "playerY"]);
  },
);
