// The boards that the tables of the checks are made of.
import {
  emptyBoard,
  find,
  LETTERS,
  pictureOf,
  plus,
  put,
  squaresOf,
  STEPS,
  tidy,
  type Square,
} from "./boards";
import { IS_DIAGONAL, RULES } from "./rules";
import type { Board, Direction, Scenario } from "./scene";

/** The scenario in which the first piece of a kind takes one turn. */
export function turnOf(kind: string, board: Board, direction?: Direction): Scenario {
  return { board: tidy(board), actor: find(board, kind), steps: [{ turn: true, direction }] };
}

/** Each color stands on a square of its own, so that a step which depends on the square shows. */
const OFFSETS: Record<string, Square> = { r: [1, 0], g: [0, 1] };

/** A walker or pillar that is far enough from J*Man and the edges. */
export function inTheOpen(kind: string, color: string): Scenario {
  if (kind === "P") return turnOf(kind, `. P${color} . / Jg . .`);
  const offset = OFFSETS[color] ?? [0, 0];
  const board = put(emptyBoard(...plus([5, 5], offset)), [0, 0], "Jg");
  return turnOf(kind, put(board, plus([2, 2], offset), `W${color}`));
}

/** A board with room for a walker to make the same step some times, and then any step. */
export function lane(color: string, step: Square, times: number): Scenario {
  const size = step.map((length) => 5 + times * Math.abs(length)) as Square;
  const start = step.map((length) => 2 + times * Math.max(0, -length)) as Square;
  return turnOf("W", put(put(emptyBoard(...size), [0, 0], "Jg"), start, `W${color}`));
}

/** J*Man, with another piece or "." on one side of him, and no edge near. */
export function meeting(way: Direction, mine: string, other: string, press = way): Scenario {
  const offset = OFFSETS[mine] ?? [0, 0];
  const from = plus(way === "left" || way === "up" ? [2, 2] : [1, 1], offset);
  const board = put(
    put(emptyBoard(...plus([4, 4], offset)), from, `J${mine}`),
    plus(from, STEPS[way]),
    other,
  );
  return { board, actor: from, steps: [{ turn: true, direction: press }] };
}

/**
 * The turn of the walker in the middle of a 3 by 3 board, which gets a ring of empty squares. The
 * board is written for straight steps, and is turned by 45 degrees for diagonal ones.
 */
export function surrounded(board: Board): Scenario {
  const [a, b, c, d, e, f, g, h, i] = pictureOf(board).flat();
  const turned = IS_DIAGONAL ? `${d} ${a} ${b} / ${g} ${e} ${c} / ${h} ${i} ${f}` : board;
  const rows = [". . .", ...turned.split(" / "), ". . ."].map((row) => `. ${row} .`);
  return { ...turnOf("W", rows.join(" / ")), actor: [2, 2] };
}

/** Squares on and next to each edge, of boards that are wide, tall, thin and larger than 20 by 20. */
const NEAR_EDGES: [width: number, height: number, x: number, y: number][] = [
  [5, 3, 0, 0],
  [5, 3, 4, 2],
  [5, 3, 1, 1],
  [5, 3, 3, 1],
  [3, 5, 2, 0],
  [3, 5, 0, 4],
  [3, 5, 1, 3],
  [4, 1, 2, 0],
  [1, 4, 0, 1],
  [22, 1, 21, 0],
  [1, 22, 0, 21],
];

/** A board for each of those, with a piece on the square. Its color varies. */
export function nearEveryEdge(kind: string): Board[] {
  return NEAR_EDGES.map(([width, height, ...square], index) =>
    put(emptyBoard(width, height), square, kind + LETTERS[index % LETTERS.length]),
  );
}

/** A walker's turn, with J*Man farthest away. If edges wrap, that makes him a neighbor: so two. */
export function withJManAway(board: Board): Scenario[] {
  const [x, y] = find(board, "W") as Square;
  const distance = ([a, b]: Square): number => Math.abs(a - x) + Math.abs(b - y);
  const farthest = squaresOf(board).toSorted((a, b) => distance(b) - distance(a));
  return farthest.slice(0, RULES.wraps ? 2 : 1).map((to) => turnOf("W", put(board, to, "Jg")));
}
