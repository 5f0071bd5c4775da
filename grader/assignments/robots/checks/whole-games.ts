// Random whole games, held to the rules step by step, to catch what no single check foresaw.
import fc from "fast-check";
import { observeEndings } from "../../../judging/harness/observe";
import { smallestFailing } from "../../../judging/harness/search";
import type { Game } from "../game";
import { LAWFUL } from "../model";
import { DIRECTIONS, STEPS } from "../rules";
import type { Direction, Field, Scenario, Square, Step } from "../scene";

export const IN_ANY_GAME = "The rules should hold on any board, all through a game.";
const GAMES = 6;

/** Smallest first, which is the way that fast-check shrinks. */
const SHAPES: Square[] = [
  [3, 2],
  [1, 1],
  [1, 6],
  [7, 1],
  [4, 9],
  [15, 15],
  [26, 12],
  [13, 28],
];

const anySquare = fc.tuple(fc.nat(27), fc.nat(27));
const onto = ([width, height]: Square, [x, y]: Square): Square => [x % width, y % height];

export function playerGames(): fc.Arbitrary<Scenario> {
  return fc
    .tuple(
      fc.constantFrom(...SHAPES),
      anySquare,
      fc.array(fc.constantFrom<Step>(...DIRECTIONS, "hit"), { maxLength: 40, size: "max" }),
    )
    .map(([size, start, steps]) => ({ size, player: onto(size, start), steps }));
}

/** Each press is followed by the robot's turn. The player's edges have their own check. */
function rounds(size: Square, start: Square, presses: Direction[]): Step[] {
  let square = start;
  return presses.flatMap((way): Step[] => {
    const next = square.map((value, axis) => value + STEPS[way][axis]) as Square;
    if (next.some((value, axis) => value < 0 || value >= size[axis])) return ["robot"];
    square = next;
    return [way, "robot"];
  });
}

export function robotGames(mayHesitate: boolean): fc.Arbitrary<Scenario> {
  const usual: fc.Arbitrary<[number?]> = fc.constant([]);
  const given = fc.nat(20).map((twentieths): [number?] => [1 - twentieths / 20]);
  return fc
    .record({
      size: fc.constantFrom(...SHAPES),
      player: anySquare,
      robot: anySquare,
      fuel: fc.nat(20),
      probability: mayHesitate ? given : usual,
      presses: fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 20, size: "max" }),
    })
    .map(({ size, player, robot, fuel, probability, presses }) => ({
      size,
      player: onto(size, player),
      robot: [...onto(size, robot), fuel, ...probability],
      steps: rounds(size, onto(size, player), presses),
    }));
}

/** Plays some games, and reports the smallest form of the first that goes wrong. */
export function expectLawfulGames(game: Game, games: fc.Arbitrary<Scenario>, watch: Field[]): void {
  const claim = { watch, rule: IN_ANY_GAME };
  const isLawful = (scenario: Scenario): boolean =>
    !observeEndings(game.runner, game.play(scenario)[0].watchedFor(claim), LAWFUL).differs(LAWFUL);
  expect(game.play(...smallestFailing(game.runner, games, GAMES, isLawful))).toFollowTheRules(
    claim,
  );
}
