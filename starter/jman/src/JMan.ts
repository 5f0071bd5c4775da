import { Color } from "./Color";
import type { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";

/** The piece that the player steers. He is red, green or yellow, and a game has one of him. */
export class JMan extends Piece {
  /**
   * Creates J*Man in the given color.
   * @param x - his column
   * @param y - his row
   * @param color - his color: red, green or yellow
   */
  constructor(x: number, y: number, color: Color);
  /**
   * Creates J*Man in the color that a number stands for.
   * @param x - his column
   * @param y - his row
   * @param color - 0 for red, 1 for green or 2 for yellow
   */
  constructor(x: number, y: number, color: number);
  constructor(x: number, y: number, color: Color | number) {
    // TODO (step 1): this one body serves both signatures above. Pass the right four values.
    super(Piece.BLOCK, 0, 0, Color.White);
  }

  /**
   * Describes J*Man.
   * @returns his color and position, such as "Red J*Man at (3, 2)"
   */
  toString(): string {
    return `${this.getColorWord()} J*Man at (${this.getX()}, ${this.getY()})`;
  }

  /**
   * Tries one step in the direction that {@link JManGUI.getNextJManDirection} gives. He moves onto
   * an empty square. He also moves onto a walker or pillar that he can capture, and takes its
   * color. <!-- #variant edges -->A step off the board, or onto any other piece, does nothing.<!-- #when wrap:
   * A step onto any other piece does nothing. A step off one edge leads to the opposite one. --><!-- #end -->
   * @param gui - the game whose board he is on
   */
  act(gui: JManGUI): void {
    // TODO (step 4)
  }

  /**
   * Tells whether J*Man may capture a piece: <!-- #variant captures -->green captures red, red captures yellow and yellow
   * captures green<!-- #when backward: red captures green, yellow captures red and green
   * captures yellow --><!-- #end -->. Nothing captures a block.
   * @param piece - the piece in his way
   * @returns true if he may capture it in his current color
   */
  private canCapture(piece: Piece): boolean {
    return false; // TODO (step 4): complete this helper, or delete it.
  }

  /**
   * Moves J*Man to a square. If a piece is there, he captures it and takes its color.
   * @param gui - the game whose board he is on
   * @param x - the column of a square that is empty or holds a piece that he can capture
   * @param y - the row of that square
   */
  private moveTo(gui: JManGUI, x: number, y: number): void {
    // TODO (step 4): complete this helper, or delete it.
  }
}
