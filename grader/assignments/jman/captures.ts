// What the student's J*Man does when he meets another piece.
import { Failure } from "../../judging/harness/failure";
import { DIRECTIONS, inTheOpen, kindsOnly, LETTERS } from "./boards";
import type { Game, Play } from "./game";
import { RULES } from "./rules";
import type { Direction } from "./scene";

export interface Meeting {
  way: Direction;
  /** The letter of his color. */
  mine: string;
  /** The code of the piece in his way, or ".". */
  other: string;
}

export function meet(game: Game, { way, mine, other }: Meeting): Play[] {
  return game.step(inTheOpen(way, `J${mine} ${other}`), way);
}

/** Whether he ends up on the other square. */
export function enters(game: Game, meeting: Meeting): boolean {
  const entered = inTheOpen(meeting.way, ". J");
  return meet(game, meeting).every(({ board }) => kindsOnly(board) === entered);
}

export function isPrey({ mine, other }: Meeting): boolean {
  return RULES.prey[mine] === other[1];
}

/**
 * The directions in which he steps or, failing that, captures. Elsewhere, standing still proves
 * nothing.
 */
export function workingWays(game: Game): Direction[] {
  const ways = (isEmpty: boolean): Direction[] =>
    DIRECTIONS.filter((way) =>
      LETTERS.some((mine) =>
        enters(game, { way, mine, other: isEmpty ? "." : `W${RULES.prey[mine]}` }),
      ),
    );
  const working = ways(true).length > 0 ? ways(true) : ways(false);
  if (working.length === 0) throw new Failure({ problem: "J*Man never steps as he should." });
  return working;
}

/**
 * J*Man in each color meets each walker and pillar, in each working direction. Captures come first.
 */
export function allMeetings(game: Game): Meeting[] {
  const others = [..."WP"].flatMap((kind) => LETTERS.map((color) => kind + color));
  return workingWays(game)
    .flatMap((way) => LETTERS.flatMap((mine) => others.map((other) => ({ way, mine, other }))))
    .sort((a, b) => Number(isPrey(b)) - Number(isPrey(a)));
}
