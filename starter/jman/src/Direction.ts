/** A way to step on the board, where (0, 0) is the top left square. */
export enum Direction {
  /** Toward the top: y gets smaller. */
  Up = "up",
  /** Toward the bottom: y gets larger. */
  Down = "down",
  /** Toward the left: x gets smaller. */
  Left = "left",
  /** Toward the right: x gets larger. */
  Right = "right",
}
