import { Color } from "./Color";
import type { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";
import { PLAY_COLORS } from "./colors";
// #variant edges
import { neighbor } from "./squares";
// #when wrap
// import { neighbor, wrapped } from "./squares";
// #end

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
    super(Piece.JMAN, x, y, typeof color === "number" ? PLAY_COLORS[color] : color);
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
    // #variant edges
    const { x, y } = neighbor(this.getX(), this.getY(), gui.getNextJManDirection());
    const occupant = gui.pieceAt(x, y);
    if (gui.isEmpty(x, y) || (occupant !== null && this.canCapture(occupant))) {
      this.moveTo(gui, x, y);
    }
    // #when wrap
    // const ahead = neighbor(this.getX(), this.getY(), gui.getNextJManDirection());
    // const { x, y } = wrapped(gui, ahead);
    // const occupant = gui.pieceAt(x, y);
    // if (occupant === null || this.canCapture(occupant)) {
    //   this.moveTo(gui, x, y);
    // }
    // #end
  }

  /**
   * Tells whether J*Man may capture a piece: <!-- #variant captures -->green captures red, red captures yellow and yellow
   * captures green<!-- #when backward: red captures green, yellow captures red and green
   * captures yellow --><!-- #end -->. Nothing captures a block.
   * @param piece - the piece in his way
   * @returns true if he may capture it in his current color
   */
  private canCapture(piece: Piece): boolean {
    const mine = this.getColor();
    const theirs = piece.getColor();
    // #variant captures
    return (
      (mine === Color.Green && theirs === Color.Red) ||
      (mine === Color.Red && theirs === Color.Yellow) ||
      (mine === Color.Yellow && theirs === Color.Green)
    );
    // #when backward
    // return (
    //   (mine === Color.Red && theirs === Color.Green) ||
    //   (mine === Color.Yellow && theirs === Color.Red) ||
    //   (mine === Color.Green && theirs === Color.Yellow)
    // );
    // #end
  }

  /**
   * Moves J*Man to a square. If a piece is there, he captures it and takes its color.
   * @param gui - the game whose board he is on
   * @param x - the column of a square that is empty or holds a piece that he can capture
   * @param y - the row of that square
   */
  private moveTo(gui: JManGUI, x: number, y: number): void {
    const captured = gui.pieceAt(x, y);
    if (captured !== null) {
      this.setColor(captured.getColor());
    }
    gui.move(this.getX(), this.getY(), x, y);
  }
}
