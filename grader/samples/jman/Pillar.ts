import type { Color } from "./Color";
import type { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";
import { randomColor } from "./colors";

/** A piece that never moves, and now and then changes its color. */
export class Pillar extends Piece {
  /**
   * Creates a pillar.
   * @param x - its column
   * @param y - its row
   * @param color - its first color: red, green or yellow
   */
  constructor(x: number, y: number, color: Color) {
    super(Piece.PILLAR, x, y, color);
  }

  /**
   * Describes this pillar.
   * @returns its color, kind and position, such as "Red pillar at (3, 2)"
   */
  toString(): string {
    return `${this.getColorWord()} pillar at (${this.getX()}, ${this.getY()})`;
  }

  // changes color sometimes
  act(gui: JManGUI): void {
    if (Piece.rand(1, 3) === 1) {
      this.setColor(randomColor());
    }
  }
}
