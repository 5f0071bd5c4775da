import type { Color } from "./Color";
import { Direction } from "./Direction";
import type { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";
import { neighbor } from "./squares";

const DIRECTIONS = [Direction.Up, Direction.Down, Direction.Left, Direction.Right];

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
   * With probability 1/3, tries one step up, down, left or right, each equally likely. It stays
   * where it is if that square is taken or off the board. Otherwise does nothing.
   * @param gui - the game whose board this walker is on
   */
  act(gui: JManGUI): void {
    if (Piece.rand(1, 3) !== 1) {
      return;
    }
    const direction = DIRECTIONS[Piece.rand(0, 2)];
    const { x, y } = neighbor(this.getX(), this.getY(), direction);
    if (gui.isEmpty(x, y)) {
      gui.move(this.getX(), this.getY(), x, y);
    }
  }
}
