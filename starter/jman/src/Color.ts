/** The color of a piece. Blocks are white; every other piece is red, green or yellow. */
export enum Color {
  // #variant captures
  /** Captures yellow, and is captured by green. */
  Red = "red",
  /** Captures red, and is captured by yellow. */
  Green = "green",
  /** Captures green, and is captured by red. */
  Yellow = "yellow",
  // #when backward
  // /** Captures green, and is captured by yellow. */
  // Red = "red",
  // /** Captures yellow, and is captured by red. */
  // Green = "green",
  // /** Captures red, and is captured by green. */
  // Yellow = "yellow",
  // #end
  /** The color of blocks, which are never captured. */
  White = "white",
}
