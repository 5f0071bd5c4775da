// Random whole games, held to the rules turn by turn, to catch what no single check foresaw.
import fc from "fast-check";
import { Failure } from "../../../judging/harness/failure";
import { smallestFailing } from "../../../judging/harness/search";
import type { CheckPart } from "../../../judging/harness/session";
import type { Example } from "../../../model/feedback";
import { at, DIRECTIONS, facing, KINDS } from "../boards";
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
const GAMES: Record<string, number> = { B: 0, P: 1, W: 3, J: 5 };
/** A kind is faulty if one of these checks has failed. */
const FAULTY: Record<string, string[]> = {
  B: ["block.act"],
  P: ["pillar.act", "pillar.games"],
  W: ["walker.step", "walker.edge", "walker.occupied", "walker.retry", "walker.games"],
};
const SHAPES = [
  [3, 3],
  [5, 1],
  [1, 5],
  [4, 2],
  [3, 4],
  [5, 3],
];
const ROUNDS = 24;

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
  const presses = new Array(ROUNDS).fill("up");
  if (kind === "P") return [{ board: "Jg Pr", presses, idleJMan: true }];
  if (kind === "W") return [{ board: "Jg . Wr / . Wg . / Wy . .", presses, idleJMan: true }];
  if (!kinds.includes("W")) return [];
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

/** The first thing that goes wrong in a game, if any. */
function faultIn({ runner }: Game, whole: WholeGame): Failure | undefined {
  const scenario = (rounds: number): Scenario => ({
    board: whole.board,
    steps: whole.presses.slice(0, rounds).map((press) => ({ press })),
    ...(whole.idleJMan && { idleJMan: true }),
  });
  runner.doing = () => ({ example: exampleOf(scenario(Infinity), [], { failure: {} }) });
  const { value: rounds, draws } = runner.once<GameRound[]>(runner.trial("playRounds", whole));
  let board = whole.board;
  for (const [index, round] of rounds.entries()) {
    const example = (expected?: Board): Example =>
      exampleOf(scenario(index + 1), draws.slice(0, index + 2), {
        expected,
        actual: round.thrown ? undefined : round.board,
        failure: { actual: expected && round.board },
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
      const [kind] = at(board, [x, y]) ?? ".";
      const after = changed ?? board;
      if (kind === "J" && whole.idleJMan) continue;
      if (after === board && kind !== "J") continue;
      const lawful = endingsOf(LAWFUL, board, [x, y], whole.presses[index]).map((one) => one.value);
      if (!lawful.includes(after)) {
        return fault(
          `the turn of the ${KINDS[kind] ?? "piece"} on (${x}, ${y}) breaks the rules.`,
          after === round.board ? lawful[0] : undefined,
        );
      }
      board = after;
    }
    const ids = round.turns.map(([id]) => id);
    if (new Set(ids).size < ids.length || ids.length < (board.match(/[A-Z]/g) ?? []).length) {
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
    .filter((other) => other === kind || !FAULTY[other].some(game.runner.hasFailed));
  const failing = smallestFailing(
    game.runner,
    wholeGames(kinds),
    GAMES[kind],
    (one) => !faultIn(game, one),
  );
  for (const whole of [...failing, ...longRuns(kind, kinds)]) {
    const fault = faultIn(game, whole);
    if (fault) throw fault;
  }
}

/** The whole games of a kind of piece. They are played only if these simpler checks of it passed. */
export function gamesOf(kind: string, subject: string, simpler: string[]): CheckPart<Game> {
  const ids = simpler.map((name) => `${subject}.${name}`);
  return unlessFailed(ids, (game) => expectLawfulGames(game, kind));
}
