import { Color } from "./Color";
import type { JManGUI } from "./JManGUI";

/** The kind of a piece: one of the four constants of {@link Piece}. */
export type PieceType = 0 | 1 | 2 | 3;

/**
 * Anything that stands on a square of the board. A piece knows its kind, its position, its color
 * and whether it has acted in this round. Each subclass says how its kind of piece acts.
 */
export abstract class Piece {
  /** The type of a block. */
  static readonly BLOCK: PieceType = 0;
  /** The type of J*Man. */
  static readonly JMAN: PieceType = 1;
  /** The type of a walker. */
  static readonly WALKER: PieceType = 2;
  /** The type of a pillar. */
  static readonly PILLAR: PieceType = 3;

  private readonly type: PieceType;
  private x: number;
  private y: number;
  private color: Color;
  private acted: boolean;

  /**
   * Creates a piece that has not acted yet.
   * @param type - its kind: one of the four constants of this class
   * @param x - its column, counted from 0 at the left
   * @param y - its row, counted from 0 at the top
   * @param color - its color
   */
  constructor(type: PieceType, x: number, y: number, color: Color) {
    this.type = type;
    this.x = x;
    this.y = y;
    this.color = color;
    this.acted = false;
  }

  /**
   * Tells what kind of piece this is.
   * @returns one of the four constants of this class
   */
  getType(): PieceType {
    return this.type;
  }

  /**
   * Tells which column this piece is in.
   * @returns its column, counted from 0 at the left
   */
  getX(): number {
    return this.x;
  }

  /**
   * Records this piece's column. The board does not change: to move a piece, use
   * {@link JManGUI.move}, which calls this method.
   * @param x - the new column
   */
  setX(x: number): void {
    this.x = x;
  }

  /**
   * Tells which row this piece is in.
   * @returns its row, counted from 0 at the top
   */
  getY(): number {
    return this.y;
  }

  /**
   * Records this piece's row. The board does not change: to move a piece, use
   * {@link JManGUI.move}, which calls this method.
   * @param y - the new row
   */
  setY(y: number): void {
    this.y = y;
  }

  /**
   * Tells what color this piece is.
   * @returns its current color
   */
  getColor(): Color {
    return this.color;
  }

  /**
   * Changes this piece's color.
   * @param color - the new color
   */
  setColor(color: Color): void {
    this.color = color;
  }

  /**
   * Names this piece's current color.
   * @returns exactly "Red", "Green", "Yellow" or "White"
   */
  getColorWord(): string {
    switch (this.color) {
      case Color.Red:
        return "Red";
      case Color.Green:
        return "Green";
      case Color.Yellow:
        return "Yellow";
      case Color.White:
        return "White";
    }
  }

  /**
   * Tells whether this piece has had its turn in this round.
   * @returns the value last given to {@link Piece.setActed}; false on a new piece
   */
  hasActed(): boolean {
    return this.acted;
  }

  /**
   * Records whether this piece has had its turn in this round. {@link JManGUI.act} calls this.
   * @param acted - true after the piece's turn, false when the round is over
   */
  setActed(acted: boolean): void {
    this.acted = acted;
  }

  /**
   * Takes this piece's turn in a round.
   * @param gui - the game whose board this piece is on
   */
  abstract act(gui: JManGUI): void;

  /**
   * Draws a random integer. Each one from `lo` to `hi`, both included, is equally likely.
   * @param lo - the smallest possible result; an integer
   * @param hi - the largest possible result; an integer that is at least `lo`
   * @returns the integer drawn
   */
  static rand(lo: number, hi: number): number {
    return lo + Math.floor(Math.random() * (hi - lo + 1));
  }
}
