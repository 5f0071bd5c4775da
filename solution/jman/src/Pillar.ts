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

  /**
   * With probability <!-- #variant pillarOdds -->1/3<!-- #when any: $times/$outOf --><!-- #end -->, picks red, green or yellow as its color, each equally likely, so it may
   * pick the color that it has. Otherwise does nothing.
   * @param gui - the game whose board this pillar is on
   */
  act(gui: JManGUI): void {
    // #variant pillarOdds
    if (Piece.rand(1, 3) === 1) {
      this.setColor(randomColor());
    }
    // #when any
    // if (Piece.rand(1, $outOf) $isHit) {
    //   this.setColor(randomColor());
    // }
    // #end
  }
}
