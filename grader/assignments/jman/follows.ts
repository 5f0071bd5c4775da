// Whether a student's code follows the rule of another variant.
import type { Follows } from "../../judging/assignment";
import type { Runner } from "../../judging/harness/runner";
import { colorOf, DIRECTIONS, facing, kindsOnly, LETTERS, shiftOf, type Square } from "./boards";
import { allMeetings, enters } from "./captures";
import { Game } from "./game";
import { byTheRules, RULES } from "./rules";
import { pillarOf, SHOWN, walkerTurns } from "./turns";

export default {
  captures(runner: Runner, prey: Record<string, string>): boolean {
    const game = new Game(runner);
    return allMeetings(game).every(
      (one) => enters(game, one) === (prey[one.mine] === one.other[1]),
    );
  },

  walkerOdds(runner: Runner, odds: number): boolean {
    const game = new Game(runner);
    const [{ scenario }] = walkerTurns(game);
    return game.odds(scenario, byTheRules({ true: odds }), (after, before) => `${after !== before}`)
      .fits;
  },

  pillarOdds(runner: Runner, odds: number): boolean {
    const target = { expected: { true: odds * SHOWN }, tolerance: RULES.tolerance * SHOWN };
    return new Game(runner).odds(
      LETTERS.map(pillarOf),
      target,
      (after, before) => `${colorOf("P", after) !== colorOf("P", before)}`,
    ).fits;
  },

  walkerSteps(runner: Runner, steps: Record<string, Square>): boolean {
    const taken = walkerTurns(new Game(runner)).map(({ before, board }) =>
      shiftOf("W", before, board),
    );
    const asSet = (shifts: Square[]): string =>
      [...new Set([...shifts, [0, 0]].map(String))].sort().join(" ");
    return asSet(taken) === asSet(Object.values(steps));
  },

  edges(runner: Runner, wraps: boolean): boolean {
    return DIRECTIONS.every((way) =>
      new Game(runner)
        .step(facing(way, ". . . Jg"), way)
        .every(({ board }) => kindsOnly(board) === facing(way, wraps ? "J . . ." : ". . . J")),
    );
  },
} satisfies Follows;
