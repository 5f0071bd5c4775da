import { Direction } from "./Direction";

/** A position, which may be off the board. */
export interface Square {
  /** The column. */
  x: number;
  /** The row. */
  y: number;
}

/**
 * Finds the square that one step leads to.
 * @param x - the column to step from
 * @param y - the row to step from
 * @param direction - the way to step
 * @returns the square next to (x, y) in that direction; it may be off the board
 */
export function neighbor(x: number, y: number, direction: Direction): Square {
  switch (direction) {
    case Direction.Up:
      return { x, y: y - 1 };
    case Direction.Down:
      return { x, y: y + 1 };
    case Direction.Left:
      return { x: x - 1, y };
    case Direction.Right:
      return { x: x + 1, y };
  }
}
