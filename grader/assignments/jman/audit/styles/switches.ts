import type { Case } from "../../../../dev/audit/cases";
import { accessors, afterImports, bodies, fields, withoutHelper } from "./stubs";

export const switches: Case = {
  name: "style: switch statements, default exports and wordy comments",
  base: "starter",
  edits: {
    "Piece.ts": [
      fields(`private readonly _type: PieceType;
private _x: number;
private _y: number;
private _color: Color;
private _acted = false;

/**
 * Translates one of the three color codes into the color for which it stands.
 *
 * @param code - Zero for red, one for green, or two for yellow.
 * @returns The color that belongs to the code.
 */
static colorOf(code: number): Color {
  switch (code) { case 0: return Color.Red; case 1: return Color.Green; default: return Color.Yellow; }
}`),
      ...accessors({
        type: "this._type",
        x: "this._x",
        y: "this._y",
        color: "this._color",
        acted: "this._acted",
      }),
      ...bodies({
        constructor: `this._type = type; this._x = x; this._y = y; this._color = color;`,
        getColorWord: `switch (this._color) {
  case Color.Red: return "Red";
  case Color.Green: return "Green";
  case Color.Yellow: return "Yellow";
  case Color.White: return "White";
}`,
      }),
    ],
    "JMan.ts": [
      afterImports(`import { Direction } from "./Direction";`),
      withoutHelper("moveTo"),
      ...bodies({
        constructor: `super(Piece.JMAN, x, y, typeof color === "number" ? Piece.colorOf(color) : color);`,
        act: `let dx = 0;
let dy = 0;
switch (gui.getNextJManDirection()) {
  case Direction.Left: dx = -1; break;
  case Direction.Right: dx = 1; break;
  case Direction.Up: dy = -1; break;
  case Direction.Down: dy = 1; break;
}
const occupant = gui.pieceAt(this.getX() + dx, this.getY() + dy);
switch (true) {
  case occupant !== null && this.canCapture(occupant):
  case gui.isEmpty(this.getX() + dx, this.getY() + dy):
    gui.move(this.getX(), this.getY(), this.getX() + dx, this.getY() + dy);
    this.setColor((occupant ?? this).getColor());
}`,
        canCapture: `switch (piece.getColor()) {
  case Color.Red: return this.getColor() === Color.Green;
  case Color.Yellow: return this.getColor() === Color.Red;
  case Color.Green: return this.getColor() === Color.Yellow;
  default: return false;
}`,
      }),
    ],
    "JManGUI.ts": [
      afterImports(`import BlockPiece from "./BlockPiece.js";
import PillarPiece from "./PillarPiece.js";
import WalkerPiece from "./WalkerPiece.js";`),
      ...bodies({
        putNew: `if (!this.isEmpty(x, y)) return;
switch (type) {
  case Piece.JMAN: this.board[x][y] = this.jman = new JMan(x, y, Piece.rand(0, 2)); break;
  case Piece.BLOCK: this.board[x][y] = new BlockPiece(x, y); break;
  case Piece.PILLAR: this.board[x][y] = new PillarPiece(x, y); break;
  case Piece.WALKER: this.board[x][y] = new WalkerPiece(x, y); break;
}`,
      }),
    ],
    "BlockPiece.ts": `import { Color } from "./Color.js";
import type { JManGUI } from "./JManGUI.js";
import { Piece } from "./Piece.js";

/**
 * An obstacle. It stays where it was put for the whole game, and nobody can capture it.
 *
 * @see {@link Piece}
 */
export default class BlockPiece extends Piece {
  /**
   * Constructs a new block, which is always white.
   *
   * @param column - The column in which it starts, where the leftmost
   *   column has the number zero.
   * @param row - The row in which it starts, where the top row has the number zero.
   */
  constructor(column: number, row: number) {
    super(Piece.BLOCK, column, row, Color.White);
  }

  /**
   * Lets the turn go by, since there is nothing that a block is able to do.
   *
   * @param game - The game in which this piece is taking part.
   */
  override act(game: JManGUI): void {
    // Intentionally empty.
  }

  /**
   * Produces a description that is meant for a person to read.
   *
   * @returns The kind of this piece in capital letters, followed by its column and its row.
   */
  override toString(): string {
    return \`BLOCK[column=\${this.getX()}, row=\${this.getY()}]\`;
  }
}`,
    "PillarPiece.ts": `import type { JManGUI } from "./JManGUI.js";
import { Piece } from "./Piece.js";

/**
 * A target that never leaves its square, but whose color cannot be relied upon.
 *
 * @see {@link Piece}
 */
export default class PillarPiece extends Piece {
  /**
   * Constructs a new pillar, which is red, green or yellow with equal probability.
   *
   * @param column - The column in which it starts, where the leftmost
   *   column has the number zero.
   * @param row - The row in which it starts, where the top row has the number zero.
   */
  constructor(column: number, row: number) {
    super(Piece.PILLAR, column, row, Piece.colorOf(Piece.rand(0, 2)));
  }

  /**
   * In one turn out of three, on average, takes on red, green or yellow with equal probability.
   * Note that the outcome may well be the color that the pillar had beforehand.
   *
   * @param game - The game in which this piece is taking part.
   */
  override act(game: JManGUI): void {
    switch (Piece.rand(0, 2)) {
      case 1: this.setColor(Piece.colorOf(Piece.rand(0, 2))); break;
      default: break;
    }
  }

  /**
   * Produces a description that is meant for a person to read.
   *
   * @returns The kind of this piece in capital letters, followed by its column and its row.
   */
  override toString(): string {
    return \`PILLAR[column=\${this.getX()}, row=\${this.getY()}]\`;
  }
}`,
    "WalkerPiece.ts": `import type { JManGUI } from "./JManGUI.js";
import { Piece } from "./Piece.js";

/**
 * A target that keeps its color for the whole game, but wanders from square to square.
 *
 * @see {@link Piece}
 */
export default class WalkerPiece extends Piece {
  /**
   * Constructs a new walker, which is red, green or yellow with equal probability.
   *
   * @param column - The column in which it starts, where the leftmost
   *   column has the number zero.
   * @param row - The row in which it starts, where the top row has the number zero.
   */
  constructor(column: number, row: number) {
    super(Piece.WALKER, column, row, Piece.colorOf(Piece.rand(0, 2)));
  }

  /**
   * In one turn out of three, on average, chooses one of the four neighboring squares with equal
   * probability, and goes there provided that the square exists and is vacant.
   *
   * @param game - The game in which this piece is taking part.
   */
  override act(game: JManGUI): void {
    if (Piece.rand(-1, 1) !== 0) return;
    let column = this.getX();
    let row = this.getY();
    switch (Piece.rand(0, 3)) {
      case 0: row -= 1; break;
      case 1: column += 1; break;
      case 2: row += 1; break;
      case 3: column -= 1; break;
    }
    if (game.isEmpty(column, row)) game.move(this.getX(), this.getY(), column, row);
  }

  /**
   * Produces a description that is meant for a person to read.
   *
   * @returns The kind of this piece in capital letters, followed by its column and its row.
   */
  override toString(): string {
    return \`WALKER[column=\${this.getX()}, row=\${this.getY()}]\`;
  }
}`,
  },
};
