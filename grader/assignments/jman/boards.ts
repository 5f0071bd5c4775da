// Reading and editing boards in their text form.
import { KINDS as LISTED } from "../../../starter/jman/view/kinds";
import type { Picture } from "../../model/feedback";
import type { Board, Direction } from "./scene";

export type Square = [x: number, y: number];

export const STEPS: Record<Direction, Square> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
export const DIRECTIONS = Object.keys(STEPS) as Direction[];
export const COLORS: Record<string, string> = { r: "red", g: "green", y: "yellow" };
export const LETTERS = Object.keys(COLORS);
/** The name of each kind of piece, by its letter. */
export const KINDS = Object.fromEntries(LISTED.map(({ letter, name }) => [letter, name]));

const MAX_REMEMBERED = 5000;

/** The checks go through the same few hundred boards for every student. */
function remembered<Result>(work: (board: Board) => Result): (board: Board) => Result {
  const known = new Map<Board, Result>();
  return (board) => {
    let result = known.get(board);
    if (result !== undefined) return result;
    if (known.size === MAX_REMEMBERED) known.clear();
    known.set(board, (result = work(board)));
    return result;
  };
}

export const pictureOf = remembered((board): Picture =>
  board.split("/").map((row) => row.match(/\S+/g) ?? []),
);

function boardOf(picture: Picture): Board {
  return picture.map((row) => row.join(" ")).join(" / ");
}

/** The same board with its spacing made regular, so that two can be compared. */
export const tidy = remembered((board) => boardOf(pictureOf(board)));

/** The code on a square; undefined off the board. */
export function at(board: Board, [x, y]: Square): string | undefined {
  return pictureOf(board)[y]?.[x];
}

/** The first square that holds this kind of piece, such as "W". */
export function find(board: Board, kind: string): Square | undefined {
  const picture = pictureOf(board);
  const y = picture.findIndex((row) => row.some((code) => code.startsWith(kind)));
  return y < 0 ? undefined : [picture[y].findIndex((code) => code.startsWith(kind)), y];
}

function withCode(picture: Picture, [x, y]: Square, code: string): Picture {
  return picture.with(y, picture[y].with(x, code));
}

export function put(board: Board, square: Square, code: string): Board {
  return boardOf(withCode(pictureOf(board), square, code));
}

export function plus([x, y]: Square, [dx, dy]: Square): Square {
  return [x + dx, y + dy];
}

/** The board after the piece on `from` has moved to `to`. */
export function moved(board: Board, from: Square, to: Square): Board {
  return boardOf(withCode(withCode(pictureOf(board), from, "."), to, at(board, from) as string));
}

/** Turns a one-row board that is written for a step to the right to face another way. */
export function facing(direction: Direction, row: Board): Board {
  const [squares] = pictureOf(row);
  const ordered = direction === "left" || direction === "up" ? squares.toReversed() : squares;
  return ordered.join(direction === "left" || direction === "right" ? " " : " / ");
}

export function emptyBoard(width: number, height: number): Board {
  return boardOf(new Array(height).fill(new Array(width).fill(".")));
}

export function squaresOf(board: Board): Square[] {
  return pictureOf(board).flatMap((row, y) => row.map((_, x): Square => [x, y]));
}

/** How far the first piece of a kind has gone from one board to another. */
export function shiftOf(kind: string, before: Board, after: Board): Square {
  const [[x0, y0], [x1, y1]] = [before, after].map((board) => find(board, kind) ?? [NaN, NaN]);
  return [x1 - x0, y1 - y0];
}

/** The letter of the color of the first piece of a kind, or "?" if it is none of the three. */
export function colorOf(kind: string, board: Board): string {
  return new RegExp(`${kind}([rgy])`).exec(board)?.[1] ?? "?";
}

/** Explains the codes that appear on some boards. */
export function legendOf(...boards: (Board | undefined)[]): string {
  const used = boards.join(" ");
  const meanings = {
    ...KINDS,
    ...COLORS,
    "!": "its getX() or getY() names another square",
    "?": "no valid type or color",
  };
  return Object.entries(meanings)
    .filter(([code]) => used.includes(code))
    .map(([code, meaning]) => `${code} = ${meaning}`)
    .join(", ");
}
