import type { Case } from "../../../../dev/audit/cases";
import { accessors, afterImports, bodies, fields } from "./stubs";

export const hierarchy: Case = {
  name: "style: an abstract class in between, other names and a subfolder",
  base: "starter",
  edits: {
    "Piece.ts": [
      fields(
        `private state: { type: PieceType; x: number; y: number; color: Color; acted: boolean };`,
      ),
      ...accessors({
        type: "this.state.type",
        x: "this.state.x",
        y: "this.state.y",
        color: "this.state.color",
        acted: "this.state.acted",
      }),
      ...bodies({
        constructor: `this.state = { type, x, y, color, acted: false };`,
        getColorWord: `return Object.entries(Color).find(([, value]) => value === this.getColor())![0];`,
      }),
    ],
    "JMan.ts": [
      afterImports(`import { Restless } from "./cast/Restless";`),
      ...bodies({
        constructor: `super(Piece.JMAN, x, y, typeof color === "number" ? Object.values(Color)[color] : color);`,
        act: `const way: string = gui.getNextJManDirection();
const x = this.getX() + Number(way === "right") - Number(way === "left");
const y = this.getY() + Number(way === "down") - Number(way === "up");
const piece = gui.pieceAt(x, y);
if (piece ? this.canCapture(piece) : gui.isOnBoard(x, y)) this.moveTo(gui, x, y);`,
        canCapture: `const cycle = [Color.Green, Color.Red, Color.Yellow];
return piece instanceof Restless && piece.getColor() === cycle[(cycle.indexOf(this.getColor()) + 1) % 3];`,
        moveTo: `this.setColor(gui.pieceAt(x, y)?.getColor() ?? this.getColor());
gui.move(this.getX(), this.getY(), x, y);`,
      }),
    ],
    "JManGUI.ts": [
      afterImports(`import * as cast from "./cast/index";`),
      ...bodies({
        putNew: `if (this.isEmpty(x, y)) {
  const Kind = type === Piece.BLOCK ? cast.Wall : type === Piece.WALKER ? cast.Rover : cast.Beacon;
  const piece = type === Piece.JMAN ? new JMan(x, y, Piece.rand(0, 2)) : new Kind({ x, y });
  if (piece instanceof JMan) this.jman = piece;
  this.board[x][y] = piece;
}`,
      }),
    ],
    "cast/index.ts": `export { Beacon } from "./Beacon";
export { Rover } from "./Rover";
export { Wall } from "./Wall";`,
    "cast/Restless.ts": `import { Color } from "../Color";
import { JManGUI } from "../JManGUI";
import { Piece, type PieceType } from "../Piece";

/** A piece that can be captured, and that stirs in one round out of three. */
export abstract class Restless extends Piece {
  /**
   * Sets up a piece in a random one of red, green and yellow.
   * @param type - which kind it is
   * @param noun - what its description calls it
   * @param at - its first square
   */
  protected constructor(type: PieceType, private readonly noun: string, at: { x: number; y: number }) {
    super(type, at.x, at.y, Restless.anyColor());
  }

  /**
   * Rests two times in three. Otherwise a walker tries a random step onto an empty square, and a
   * pillar picks a random color.
   * @param gui - the game being played
   */
  act(gui: JManGUI): void { if (Piece.rand(1, 6) > 4) this.stir(gui); }

  /**
   * Says what and where this piece is.
   * @returns a sentence with its color, kind, column and row
   */
  toString(): string {
    return \`A \${this.getColor()} \${this.noun} stands in column \${this.getX()} of row \${this.getY()}.\`;
  }

  protected abstract stir(gui: JManGUI): void;

  protected static anyColor(): Color { return [Color.Yellow, Color.Green, Color.Red][Piece.rand(0, 2)]; }
}`,
    "cast/Beacon.ts": `import { Piece } from "../Piece";
import { Restless } from "./Restless";

/** The pillar of the rules: it stands still, and picks a random color whenever it stirs. */
export class Beacon extends Restless {
  /**
   * Raises a pillar of a random color.
   * @param at - the square that it never leaves
   */
  constructor(at: { x: number; y: number }) { super(Piece.PILLAR, "pillar", at); }

  protected stir(): void { this.setColor(Restless.anyColor()); }
}`,
    "cast/Rover.ts": `import { JManGUI } from "../JManGUI";
import { Piece } from "../Piece";
import { Restless } from "./Restless";

/** The walker of the rules: whenever it stirs, it tries one step in a random direction. */
export class Rover extends Restless {
  /**
   * Releases a walker of a random color.
   * @param at - the square from which it sets out
   */
  constructor(at: { x: number; y: number }) { super(Piece.WALKER, "walker", at); }

  protected stir(gui: JManGUI): void {
    const to = { x: this.getX(), y: this.getY() };
    to[Piece.rand(0, 1) ? "x" : "y"] += 2 * Piece.rand(0, 1) - 1;
    if (gui.isEmpty(to.x, to.y)) gui.move(this.getX(), this.getY(), to.x, to.y);
  }
}`,
    "cast/Wall.ts": `import { Color } from "../Color";
import { Piece } from "../Piece";

/** The block of the rules: white, still and safe from capture. */
export class Wall extends Piece {
  /**
   * Builds a block.
   * @param at - the square that it fills
   */
  constructor(at: { x: number; y: number }) { super(Piece.BLOCK, at.x, at.y, Color.White); }

  /** Passes the turn. */
  act(): void { return; }

  /**
   * Says what and where this piece is.
   * @returns a sentence with its kind, column and row
   */
  toString(): string { return \`A block stands in column \${this.getX()} of row \${this.getY()}.\`; }
}`,
  },
};
