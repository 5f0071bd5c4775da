// Random whole games, held to the rules turn by turn, to catch what no single check foresaw.
import fc from "fast-check";
import type { Check } from "../../../judging/harness/check";
import { Failure } from "../../../judging/harness/failure";
import type { Outcome } from "../../../judging/sandbox/protocol";
import { at, DIRECTIONS, KINDS } from "../boards";
import { check, exampleOf, type Game, type Play } from "../game";
import { lawfulBoards } from "../rules";
import type { Board, Round, Scenario, WholeGame } from "../scene";

const GAMES = 8;
const SHAPES = [
  [3, 3],
  [5, 1],
  [1, 5],
  [4, 2],
  [3, 4],
  [5, 3],
];

/** The checks of what each kind does in its turn. A kind that fails any sits the games out. */
const TURN_CHECKS: Record<string, string[]> = {
  B: ["block.act"],
  P: ["pillar.act"],
  W: ["walker.step", "walker.edge", "walker.occupied"],
  J: ["jman.step", "jman.edge", "jman.block", "jman.capture", "jman.recolor"],
};
/** Any of these shows that a kind's act does something right. */
const SIGNS_OF_LIFE = { ...TURN_CHECKS, P: ["pillar.act", "pillar.odds"] } as typeof TURN_CHECKS;

function wholeGames(game: Game): fc.Arbitrary<WholeGame> {
  const isFit = (kind: string): boolean => !game.runner.failed(...TURN_CHECKS[kind]);
  const codes = [".", ".", ".", "B", "Wr", "Wg", "Wy", "Pr", "Pg", "Py"];
  const square = fc.constantFrom(...codes.filter((code) => code === "." || isFit(code[0])));
  return fc
    .record({
      shape: fc.constantFrom(...SHAPES),
      squares: fc.array(square, { minLength: 15, maxLength: 15 }),
      start: fc.nat(14),
      jman: fc.constantFrom("Jr", "Jg", "Jy"),
      presses: fc.array(fc.constantFrom(...DIRECTIONS), {
        minLength: 1,
        maxLength: 24,
        size: "max",
      }),
    })
    .map(({ shape: [width, height], squares, start, jman, presses }) => {
      const all = squares.with(start % (width * height), jman);
      const rows = Array.from({ length: height }, (_, y) => all.slice(y * width, (y + 1) * width));
      return {
        board: rows.map((row) => row.join(" ")).join(" / "),
        presses,
        idleJMan: !isFit("J"),
      };
    });
}

function countOf(board: Board, kind: string): number {
  return board.split(kind).length - 1;
}

/** The first thing that a piece of this kind does wrong in a game, if any. */
function faultIn(game: Game, whole: WholeGame, kind: string): Failure | undefined {
  const { runner } = game;
  const scenario = (rounds: number): Scenario => ({
    board: whole.board,
    steps: whole.presses.slice(0, rounds).map((press) => ({ press })),
    ...(whole.idleJMan && { idleJMan: true }),
  });
  runner.doing = () => ({ example: exampleOf({ scenario: scenario(Infinity), draws: [] }) });
  const { value: rounds, draws } = runner.many<Outcome<Round[]>>(
    "once",
    runner.trial("playRounds", whole),
  );
  let board = whole.board;
  for (const [index, round] of rounds.entries()) {
    const play = (): Omit<Play, "board"> => ({
      scenario: scenario(index + 1),
      draws: draws.slice(0, index + 2),
    });
    const fault = (problem: string, expected?: Board): Failure =>
      new Failure({
        problem: `In round ${index + 1} of this game, ${problem}`,
        example: exampleOf(play(), expected, round.thrown ? undefined : round.board),
        hint: "The simpler cases work. What is different here, or is remembered from earlier turns?",
      });
    const turnsTaken: number[] = [];
    for (const [id, x, y, changed] of round.turns) {
      const after = changed ?? board;
      const isOurs = at(board, [x, y])?.[0] === kind;
      if (isOurs) turnsTaken.push(id);
      if (round.thrown && after === "") {
        runner.doing = () => ({ example: exampleOf(play()) });
        return isOurs ? runner.failureOf(round.thrown) : undefined;
      }
      const mayRest = kind !== "J" && after === board;
      const lawful =
        isOurs && !mayRest ? lawfulBoards(board, [x, y], whole.presses[index]) : [after];
      if (!lawful.includes(after)) {
        const problem = `the turn of the ${KINDS[kind]} on (${x}, ${y}) breaks the rules.`;
        return fault(problem, after === round.board ? lawful[0] : undefined);
      }
      // What follows another kind's fault proves nothing.
      if (/[!?]/.test(after)) return undefined;
      board = after;
    }
    if (round.thrown) return runner.failureOf(round.thrown);
    if (new Set(turnsTaken).size < turnsTaken.length || turnsTaken.length < countOf(board, kind)) {
      return fault(`a ${KINDS[kind]} does not get exactly one turn.`);
    }
    board = round.board;
  }
  return undefined;
}

function gamesCheck(kind: string, subject: string, who: string, rule: string): Check {
  const title = `Whole games show no other fault of ${who}`;
  const about = { rule, needs: TURN_CHECKS[kind] };
  return check(`${subject}.games`, title, about, (game) => {
    if (SIGNS_OF_LIFE[kind].every((id) => game.runner.failed(id))) {
      throw new Failure({ problem: `Nothing that ${who} should do works yet.` });
    }
    // A fault that a simpler check has found is not charged again.
    if (game.runner.failed(...TURN_CHECKS[kind])) return;
    const { seed } = game.runner.trial("playRounds", null);
    let stop: unknown;
    const { counterexample } = fc.check(
      fc.property(wholeGames(game), (whole) => {
        try {
          return stop !== undefined || !faultIn(game, whole, kind);
        } catch (error) {
          // The sandbox had to be stopped, so there is nothing to shrink with.
          stop = error;
          return true;
        }
      }),
      { seed, numRuns: GAMES, unbiased: true },
    );
    if (stop !== undefined) throw stop;
    if (counterexample) throw faultIn(game, counterexample[0], kind);
  });
}

export const gameChecks = [
  gamesCheck("P", "pillar", "pillars", "Pillars"),
  gamesCheck("W", "walker", "walkers", "Walkers"),
  gamesCheck("J", "jman", "J*Man", "JMan.act"),
];
