// Finds the ways in which a turn of the student's walker or pillar can go.
import { Failure } from "../../judging/harness/failure";
import { sameAs, type OddsTarget } from "../../judging/harness/odds";
import type { Draws } from "../../judging/sandbox/protocol";
import { colorOf, COLORS, emptyBoard, put, shiftOf } from "./boards";
import { afterTurns, turnOf, type Game, type Play } from "./game";
import { RULES } from "./rules";
import type { Board, Scenario } from "./scene";

export const WAYS = Object.keys(RULES.walkerSteps);

/**
 * The share of a pillar's picks that change its color. One in three picks the color it already has.
 */
export const SHOWN = 2 / 3;

/** What a walker did: it "stays", went one of the `WAYS`, or "jumps". */
export function wayOf(after: Board, before: Board): string {
  const shift = String(shiftOf("W", before, after));
  if (shift === "0,0") return "stays";
  return WAYS.find((way) => String(RULES.walkerSteps[way]) === shift) ?? "jumps";
}

/** A walker in the middle of a board, with `room` free squares on each side. */
export function walkerInTheOpen(color = "y", room = 2): Scenario {
  const board = put(emptyBoard(2 * room + 1, 2 * room + 1), [0, 0], "Jg");
  return turnOf("W", put(board, [room, room], `W${color}`));
}

export function pillarOf(color: string): Scenario {
  return turnOf("P", `. P${color} . / Jg . .`);
}

/** Every way in which a turn can go. Fails the check if none of them `isBusy`. */
function livelyTurns(
  game: Game,
  scenarios: Scenario[],
  isBusy: (after: Board, before: Board) => boolean,
  problem: string,
): Play[] {
  let plays: Play[] = [];
  for (const scenario of scenarios) {
    plays = game.plays(scenario, (board) => isBusy(board, scenario.board));
    if (plays.some(({ board, before }) => isBusy(board, before))) return plays;
  }
  const [{ scenario, before, board: after }] = plays.toSorted(
    (a, b) => b.board.length - a.board.length,
  );
  throw new Failure(
    { problem: `Whatever numbers it draws, ${problem}.` },
    { symptom: { scenario, before, after, isIdle: true } as object },
  );
}

/** A walker's turns in the open, in the first of `colors` in which it ever moves. */
export function walkerTurns(game: Game, colors = "yrg"): Play[] {
  const name = colors.length === 1 ? `${COLORS[colors]} walker` : "walker";
  const moves = (after: Board, before: Board): boolean => wayOf(after, before) !== "stays";
  return livelyTurns(
    game,
    [...colors].map((color) => walkerInTheOpen(color)),
    moves,
    `your ${name} never leaves its square`,
  );
}

/** The same for a pillar that changes its color. */
export function pillarTurns(game: Game): Play[] {
  const changes = (after: Board, before: Board): boolean =>
    colorOf("P", after) !== colorOf("P", before);
  return livelyTurns(
    game,
    [..."rgy"].map(pillarOf),
    changes,
    "your pillar never changes its color",
  );
}

interface RepeatedTurns {
  /** The ways in which a first turn goes. Their draws are repeated, to give the piece a past. */
  turns: Play[];
  /** The turn, on a board with room for `turns` turns before it. */
  scenarioFor(turns: number, like: Play): Scenario;
  target: OddsTarget;
  classify(after: Board, before: Board): string | undefined;
  /** Starts the list of the odds, such as "your walker". */
  lead: string;
}

/** Expects the same odds as in a first turn, both after turns with action and after idle ones. */
export function expectSameOdds(
  game: Game,
  { turns, scenarioFor, target, classify, lead }: RepeatedTurns,
): void {
  const busy = turns.filter(({ board, before }) => board !== before);
  const idle = turns.filter(({ board, before }) => board === before);
  const pasts: [when: string, like: Play | undefined, count: number][] = [
    ["After a turn in which it did something,", busy[0], 1],
    ["After 8 busy turns,", busy.at(-1), 8],
    ["After 5 idle turns,", idle[0], 5],
  ];
  const first = sameAs(game.odds(turns[0].scenario, target, classify));
  for (const [when, like, count] of pasts) {
    if (!like) continue;
    const past: Draws = new Array(count).fill(like.draws[1]);
    const odds = game.odds(afterTurns(count, scenarioFor(count, like)), first, classify, past);
    expect(odds).toFitTheOdds(`${when} ${lead}`);
    if (odds.drawsAhead) return;
  }
}
