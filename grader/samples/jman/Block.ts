import { Color } from "./Color";
import type { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";

/** A white obstacle that never moves and can never be captured. */
export class Block extends Piece {
  /**
   * Creates a white block.
   * @param x - its column
   * @param y - its row
   */
  constructor(x: number, y: number) {
    super(Piece.BLOCK, x, y, Color.White);
  }

  /**
   * Describes this block.
   * @returns its kind and position, such as "Block at (3, 2)"
   */
  toString(): string {
    return `Block at (${this.getX()}, ${this.getY()})`;
  }

  /**
   * Does nothing: a block keeps its square and its color.
   * @param gui - the game whose board this block is on
   */
  act(gui: JManGUI): void {}
}
