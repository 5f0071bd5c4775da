// Random whole games, held to the rules turn by turn, to catch what no single check foresaw.
import fc from "fast-check";
import { Failure } from "../../../judging/harness/failure";
import { smallestFailing } from "../../../judging/harness/search";
import type { CheckPart } from "../../../judging/harness/session";
import type { Example } from "../../../model/feedback";
import { at, COLORS, DIRECTIONS, facing, KINDS } from "../boards";
import { exampleOf } from "../example";
import type { Game } from "../game";
import { endingsOf, LAWFUL } from "../model";
import { RULES } from "../rules";
import type { Board, GameRound, Scenario, WholeGame } from "../scene";
import { unlessFailed } from "./support";

/**
 * The number of games for each kind. The earlier kinds are on the board too, unless they are
 * faulty.
 */
const GAMES: Record<string, number> = { B: 0, P: 3, W: 6, J: 8 };
const SHAPES = [
  [3, 3],
  [5, 1],
  [1, 5],
  [4, 2],
  [3, 4],
  [5, 3],
];
const ROUNDS = 24;
/** A piece that never acts fails once the chance of that, by the rules, is below this. */
const TOO_UNLIKELY = 1e-9;

function wholeGames(kinds: string[]): fc.Arbitrary<WholeGame> {
  const codes = [".", ".", ".", ".", "B", "Wr", "Wg", "Wy", "Pr", "Pg", "Py"];
  const square = fc.constantFrom(
    ...codes.filter((code) => code === "." || kinds.includes(code[0])),
  );
  return fc
    .record({
      shape: fc.constantFrom(...SHAPES),
      squares: fc.array(square, { minLength: 15, maxLength: 15 }),
      start: fc.nat(14),
      jman: fc.constantFrom("Jr", "Jg", "Jy"),
      presses: fc.array(fc.constantFrom(...DIRECTIONS), {
        minLength: 1,
        maxLength: ROUNDS,
        size: "max",
      }),
    })
    .map(({ shape: [width, height], squares, start, jman, presses }) => {
      const all = squares.with(start % (width * height), jman);
      const rows = Array.from({ length: height }, (_, y) => all.slice(y * width, (y + 1) * width));
      return {
        board: rows.map((row) => row.join(" ")).join(" / "),
        presses,
        idleJMan: !kinds.includes("J"),
      };
    });
}

/** Long runs that chance would seldom give. */
function longRuns(kind: string, kinds: string[]): WholeGame[] {
  if (kind === "W") {
    const board = "Jg . . . . / . Wr . Wg . / . . Wy . .";
    // Larger than the standard board, with walkers at its far end.
    const long = ["Jg", ...new Array(21).fill("."), "Wr", ".", "Wy", "."].join(" ");
    const game = (board: Board, rounds: number): WholeGame => ({
      board,
      presses: new Array(rounds).fill("up"),
      idleJMan: true,
    });
    return [
      game(board, 6 * ROUNDS),
      game(facing("right", long), ROUNDS),
      game(facing("down", long), ROUNDS),
    ];
  }
  if (kind !== "J" || !kinds.includes("W")) return [];
  // He captures a row of walkers, each the prey of the one before, up to the edge.
  const colors = ["g"];
  while (colors.length < 8) colors.push(RULES.prey[colors[colors.length - 1]]);
  const row = colors.map((color, index) => (index === 0 ? "J" : "W") + color).join(" ");
  // Across a wrapped edge, he meets each piece as he does anywhere else.
  const across = RULES.wraps ? ["B", "Wr", "Wg", "Wy"].map((other) => `${other} . . Jg`) : [];
  return [row, ...across].flatMap((one) =>
    DIRECTIONS.map((way) => ({
      board: facing(way, one),
      presses: colors.map(() => way),
      idleJMan: false,
    })),
  );
}

/** For each color of walker, the chance by the rules that it would not have moved so far. */
type Stillness = Map<string, number>;

/** The first thing that goes wrong in a game, if any. */
function faultIn({ runner }: Game, whole: WholeGame, stillness?: Stillness): Failure | undefined {
  const scenario = (rounds: number): Scenario => ({
    board: whole.board,
    steps: whole.presses.slice(0, rounds).map((press) => ({ press })),
    ...(whole.idleJMan && { idleJMan: true }),
  });
  runner.doing = () => ({ example: exampleOf(scenario(Infinity), [], { verdict: {} }) });
  const { value: rounds, draws } = runner.once<GameRound[]>(runner.trial("playRounds", whole));
  let board = whole.board;
  for (const [index, round] of rounds.entries()) {
    const example = (expected?: Board): Example =>
      exampleOf(scenario(index + 1), draws.slice(0, index + 2), {
        expected,
        actual: round.thrown ? undefined : round.board,
        verdict: { actual: expected && round.board },
      });
    const fault = (problem: string, expected?: Board): Failure =>
      new Failure(
        { problem: `In round ${index + 1} of this game, ${problem}`, example: example(expected) },
        { symptom: {} },
      );
    if (round.thrown) {
      runner.doing = () => ({ example: example() });
      return runner.failureOf(round.thrown);
    }
    for (const [, x, y, changed] of round.turns) {
      const [kind, color] = at(board, [x, y]) ?? ".";
      const after = changed ?? board;
      if (kind === "J" && whole.idleJMan) continue;
      if (after === board && kind !== "J" && !(kind === "W" && stillness)) continue;
      const lawful = endingsOf(LAWFUL, board, [x, y], whole.presses[index]).map((one) => one.value);
      if (!lawful.includes(after)) {
        return fault(
          `the turn of the ${KINDS[kind] ?? "piece"} on (${x}, ${y}) breaks the rules.`,
          after === round.board ? lawful[0] : undefined,
        );
      }
      if (kind === "W" && stillness) {
        const leastOdds =
          (RULES.walkerOdds - RULES.tolerance) *
          (1 / Object.keys(RULES.walkerSteps).length - RULES.tolerance);
        const odds =
          after === board ? (stillness.get(color) ?? 1) * (1 - (lawful.length - 1) * leastOdds) : 1;
        if (odds < TOO_UNLIKELY)
          return fault(`your ${COLORS[color]} walker has stood still for far too long.`);
        stillness.set(color, odds);
      }
      board = after;
    }
    const ids = round.turns.map(([id]) => id);
    if (new Set(ids).size < ids.length || ids.length < (board.match(/[BJWP]/g) ?? []).length) {
      return fault("a piece does not get exactly one turn.");
    }
    board = round.board;
  }
  return undefined;
}

/** Plays games that judge one kind, and reports the smallest form of the first that goes wrong. */
function expectLawfulGames(game: Game, kind: string): void {
  const order = Object.keys(GAMES);
  const kinds = order
    .slice(0, order.indexOf(kind) + 1)
    .filter((other) => other === kind || !game.runner.standIns.includes(KINDS[other]));
  const failing = smallestFailing(
    game.runner,
    wholeGames(kinds),
    GAMES[kind],
    (one) => !faultIn(game, one),
  );
  for (const whole of [...failing, ...longRuns(kind, kinds)]) {
    const fault = faultIn(game, whole, new Map());
    if (fault) throw fault;
  }
}

/** The whole games of a kind of piece. They are played only if these simpler checks of it passed. */
export function gamesOf(kind: string, subject: string, simpler: string[]): CheckPart<Game> {
  const ids = simpler.map((name) => `${subject}.${name}`);
  return unlessFailed(ids, (game) => expectLawfulGames(game, kind));
}
