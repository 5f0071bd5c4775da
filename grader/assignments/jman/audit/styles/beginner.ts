import type { Case } from "../../../../dev/audit/cases";
import { accessors, afterImports, bodies, fields } from "./stubs";

export const beginner: Case = {
  name: "style: a beginner from Java, with if chains",
  base: "starter",
  edits: {
    "Piece.ts": [
      fields(`private myType: PieceType;
private xPos: number;
private yPos: number;
private myColor: Color;
private didAct: boolean;`),
      ...accessors({
        type: "this.myType",
        x: "this.xPos",
        y: "this.yPos",
        color: "this.myColor",
        acted: "this.didAct",
      }),
      ...bodies({
        constructor: `this.myType = type; this.xPos = x; this.yPos = y; this.myColor = color; this.didAct = false;`,
        getColorWord: `if (this.myColor === Color.Red) { return "Red"; }
else if (this.myColor === Color.Green) { return "Green"; }
else if (this.myColor === Color.Yellow) { return "Yellow"; }
else { return "White"; }`,
      }),
    ],
    "JMan.ts": [
      afterImports(`import { Direction } from "./Direction";`),
      ...bodies({
        constructor: `super(Piece.JMAN, x, y, Color.Red);
if (color === 1) { this.setColor(Color.Green); }
else if (color === 2) { this.setColor(Color.Yellow); }
else if (typeof color !== "number") { this.setColor(color); }`,
        act: `let newX: number = this.getX();
let newY: number = this.getY();
if (gui.getNextJManDirection() === Direction.Up) { newY = newY - 1; }
if (gui.getNextJManDirection() === Direction.Down) { newY = newY + 1; }
if (gui.getNextJManDirection() === Direction.Left) { newX = newX - 1; }
if (gui.getNextJManDirection() === Direction.Right) { newX = newX + 1; }
if (gui.isOnBoard(newX, newY) === true) {
  const other: Piece | null = gui.pieceAt(newX, newY);
  if (other === null) { this.moveTo(gui, newX, newY); }
  else if (this.canCapture(other) === true) { this.moveTo(gui, newX, newY); }
}
this.setActed(true);`,
        canCapture: `if (piece.getType() === Piece.BLOCK) { return false; }
if (this.getColor() === Color.Green && piece.getColor() === Color.Red) { return true; }
if (this.getColor() === Color.Red && piece.getColor() === Color.Yellow) { return true; }
if (this.getColor() === Color.Yellow && piece.getColor() === Color.Green) { return true; }
return false;`,
        moveTo: `const other: Piece | null = gui.pieceAt(x, y);
if (other !== null) { this.setColor(other.getColor()); }
gui.move(this.getX(), this.getY(), x, y);`,
      }),
    ],
    "JManGUI.ts": [
      afterImports(`import { Color } from "./Color";
import { Block } from "./Block";
import { Pillar } from "./Pillar";
import { Walker } from "./Walker";`),
      ...bodies({
        putNew: `// TODO (steps 2 and 3): done
if (this.isOnBoard(x, y) && this.pieceAt(x, y) === null) {
  const n: number = Piece.rand(1, 3);
  let c: Color = Color.Yellow;
  if (n === 1) { c = Color.Red; } else if (n === 2) { c = Color.Green; }
  if (type === Piece.BLOCK) { this.board[x][y] = new Block(x, y); }
  else if (type === Piece.JMAN) { this.jman = new JMan(x, y, c); this.board[x][y] = this.jman; }
  else if (type === Piece.WALKER) { this.board[x][y] = new Walker(x, y, c); }
  else if (type === Piece.PILLAR) { this.board[x][y] = new Pillar(x, y, c); }
}`,
      }),
    ],
    "Block.ts": `import { Color } from "./Color";
import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";

/** A Block is a white piece that just gets in the way. */
export class Block extends Piece {
  /** Constructor: a white block at (x, y).
   * @param x the x coordinate
   * @param y the y coordinate */
  public constructor(x: number, y: number) { super(Piece.BLOCK, x, y, Color.White); }

  /** Blocks do nothing on their turn except get marked as having acted.
   * @param gui the game, which is not used */
  public act(gui: JManGUI): void { this.setActed(true); }

  /** Gives a String for this block.
   * @return the word Block and its coordinates */
  public toString(): string { return "Block at (" + this.getX() + ", " + this.getY() + ")"; }
}`,
    "Pillar.ts": `import { Color } from "./Color";
import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";

/** A Pillar stays in one place and sometimes changes color. */
export class Pillar extends Piece {
  /** Constructor: a pillar at (x, y) with color c.
   * @param x the x coordinate
   * @param y the y coordinate
   * @param c the color it starts with */
  public constructor(x: number, y: number, c: Color) { super(Piece.PILLAR, x, y, c); }

  /** Has a 1/3 chance to pick red, green or yellow at random (it could be the same color).
   * @param gui the game, which is not used */
  public act(gui: JManGUI): void {
    if (Piece.rand(1, 3) === 1) {
      const n: number = Piece.rand(1, 3);
      if (n === 1) { this.setColor(Color.Red); }
      else if (n === 2) { this.setColor(Color.Green); }
      else { this.setColor(Color.Yellow); }
    }
    this.setActed(true);
  }

  /** Gives a String for this pillar.
   * @return its color, the word Pillar and its coordinates */
  public toString(): string {
    return this.getColorWord() + " Pillar at (" + this.getX() + ", " + this.getY() + ")";
  }
}`,
    "Walker.ts": `import { Color } from "./Color";
import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";

/** A Walker walks around the board randomly. */
export class Walker extends Piece {
  /** Constructor: a walker at (x, y) with color c.
   * @param x the x coordinate
   * @param y the y coordinate
   * @param c the color it always has */
  public constructor(x: number, y: number, c: Color) { super(Piece.WALKER, x, y, c); }

  /** Has a 1/3 chance to try a step in a random direction. Only steps if the square is empty.
   * @param gui the game it walks in */
  public act(gui: JManGUI): void {
    if (Piece.rand(1, 3) === 3) {
      let newX: number = this.getX();
      let newY: number = this.getY();
      const n: number = Piece.rand(1, 4);
      if (n === 1) { newX++; } else if (n === 2) { newX--; }
      else if (n === 3) { newY++; } else { newY--; }
      if (newX >= 0 && newX < gui.getWidth() && newY >= 0 && newY < gui.getHeight()) {
        if (gui.pieceAt(newX, newY) === null) { gui.move(this.getX(), this.getY(), newX, newY); }
      }
    }
    this.setActed(true);
  }

  /** Gives a String for this walker.
   * @return its color, the word Walker and its coordinates */
  public toString(): string {
    return this.getColorWord() + " Walker at (" + this.getX() + ", " + this.getY() + ")";
  }
}`,
  },
};
