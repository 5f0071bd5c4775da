import type { Color } from "./Color";
// #variant walkerSteps
import { Direction } from "./Direction";
// #when diagonal
// #end
import type { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";
// #variant walkerSteps
// #variant edges
import { neighbor } from "./squares";
// #when wrap
// import { neighbor, wrapped } from "./squares";
// #end

const DIRECTIONS = [Direction.Up, Direction.Down, Direction.Left, Direction.Right];
// #when diagonal
// // #variant edges
// import { diagonalNeighbors } from "./squares";
// // #when wrap
// // import { diagonalNeighbors, wrapped } from "./squares";
// // #end
// #end

/** A piece that wanders the board at random and keeps its color. */
export class Walker extends Piece {
  /**
   * Creates a walker.
   * @param x - its column
   * @param y - its row
   * @param color - its color for the whole game: red, green or yellow
   */
  constructor(x: number, y: number, color: Color) {
    super(Piece.WALKER, x, y, color);
  }

  /**
   * Describes this walker.
   * @returns its color, kind and position, such as "Red walker at (3, 2)"
   */
  toString(): string {
    return `${this.getColorWord()} walker at (${this.getX()}, ${this.getY()})`;
  }

  /**
   * With probability <!-- #variant walkerOdds -->1/3<!-- #when any: $times/$outOf --><!-- #end -->, tries <!-- #variant walkerSteps -->one step up, down, left or right<!-- #when diagonal: one of the four diagonal steps --><!-- #end -->, each equally likely. It stays
   * where it is if that square <!-- #variant edges -->is taken or off the board. Otherwise does nothing.<!-- #when wrap: is taken. Otherwise does nothing. A step off one edge leads to the
   * opposite one. --><!-- #end -->
   * @param gui - the game whose board this walker is on
   */
  act(gui: JManGUI): void {
    // #variant walkerOdds
    if (Piece.rand(1, 3) !== 1) {
      return;
    }
    // #when any
    // if (Piece.rand(1, $outOf) $isMiss) {
    //   return;
    // }
    // #end
    // #variant walkerSteps
    const direction = DIRECTIONS[Piece.rand(0, DIRECTIONS.length - 1)];
    // #variant edges
    const { x, y } = neighbor(this.getX(), this.getY(), direction);
    // #when wrap
    // const ahead = neighbor(this.getX(), this.getY(), direction);
    // const { x, y } = wrapped(gui, ahead);
    // #end
    // #when diagonal
    // const choices = diagonalNeighbors(this.getX(), this.getY());
    // // #variant edges
    // const { x, y } = choices[Piece.rand(0, choices.length - 1)];
    // // #when wrap
    // // const ahead = choices[Piece.rand(0, choices.length - 1)];
    // // const { x, y } = wrapped(gui, ahead);
    // // #end
    // #end
    if (gui.isEmpty(x, y)) {
      gui.move(this.getX(), this.getY(), x, y);
    }
  }
}
