import { Direction } from "./Direction";
// #variant edges
// #when wrap
// import type { JManGUI } from "./JManGUI";
// #end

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
// #variant walkerSteps
// #when diagonal
//
// /**
//  * Lists the squares that touch a square at its corners.
//  * @param x - its column
//  * @param y - its row
//  * @returns all four; some may be off the board
//  */
// export function diagonalNeighbors(x: number, y: number): Square[] {
//   return [
//     { x: x - 1, y: y - 1 },
//     { x: x + 1, y: y - 1 },
//     { x: x - 1, y: y + 1 },
//     { x: x + 1, y: y + 1 },
//   ];
// }
// #end
// #variant edges
// #when wrap
//
// /**
//  * Brings a square that is just off the board in at the opposite edge.
//  * @param gui - the game whose board it is
//  * @param square - a square on the board, or one step off it
//  * @returns a square on the board
//  */
// export function wrapped(gui: JManGUI, square: Square): Square {
//   const width = gui.getWidth();
//   const height = gui.getHeight();
//   return { x: (square.x + width) % width, y: (square.y + height) % height };
// }
// #end
