import type { Case } from "../../../../dev/audit/cases";
import { accessors, afterImports, bodies, fields } from "./stubs";

export const percentages: Case = {
  name: "style: protected fields, percentages and redraw loops",
  base: "starter",
  edits: {
    "Piece.ts": [
      fields(`protected type: PieceType;
protected x: number;
protected y: number;
protected color: Color;
protected acted = false;

protected static percent(chance: number): boolean { return Piece.rand(1, 100) <= chance; }

protected static randomColor(): Color {
  const roll = Piece.rand(0, 99);
  return roll < 33 ? Color.Red : roll < 66 ? Color.Green : Color.Yellow;
}`),
      ...accessors({
        type: "this.type",
        x: "this.x",
        y: "this.y",
        color: "this.color",
        acted: "this.acted",
      }),
      ...bodies({
        constructor: `this.type = type; this.x = x; this.y = y; this.color = color;`,
        getColorWord: `return this.color.charAt(0).toUpperCase() + this.color.slice(1);`,
      }),
    ],
    "JMan.ts": [
      afterImports(`import { Direction } from "./Direction";`),
      ...bodies({
        constructor: `let start = color as Color;
if (typeof color === "number") start = color < 1 ? Color.Red : color < 2 ? Color.Green : Color.Yellow;
super(Piece.JMAN, x, y, start);`,
        act: `if (this.acted) return;
const d = gui.getNextJManDirection();
const x = d === Direction.Left ? this.x - 1 : d === Direction.Right ? this.x + 1 : this.x;
const y = d === Direction.Up ? this.y - 1 : d === Direction.Down ? this.y + 1 : this.y;
if (!gui.isOnBoard(x, y)) { console.log("edge", x, y); return; }
if (gui.isEmpty(x, y) || this.canCapture(gui.pieceAt(x, y) as Piece)) this.moveTo(gui, x, y);`,
        canCapture: `return ["green>red", "red>yellow", "yellow>green"].includes(\`\${this.color}>\${piece.getColor()}\`);`,
        moveTo: `const captured = gui.pieceAt(x, y);
gui.move(this.x, this.y, x, y);
if (captured) this.color = captured.getColor();`,
      }),
    ],
    "JManGUI.ts": [
      afterImports(`import { Block } from "./Block";
import { Pillar } from "./Pillar";
import { Walker } from "./Walker";`),
      ...bodies({
        putNew: `if (x < 0 || y < 0 || x >= this.getWidth() || y >= this.getHeight() || this.board[x][y]) return;
if (type === Piece.JMAN) this.jman = new JMan(x, y, Piece.rand(1, 99) % 3);
let piece: Piece | null = this.jman;
if (type === Piece.BLOCK) piece = new Block(y, x);
if (type === Piece.PILLAR) piece = new Pillar(y, x);
if (type === Piece.WALKER) piece = new Walker(y, x);
this.board[x][y] = piece;`,
      }),
    ],
    "Block.ts": `import { Color } from "./Color";
import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";

/**
 * Obstacle that is idle 100% of the time.
 */
export class Block extends Piece {
  

  /**
   * Initializes a white block.
   * @param {number} y Row of the new piece.
   * @param {number} x Column of the new piece.
   */
  constructor(y: number, x: number) { super(Piece.BLOCK, x, y, Color.White); }

  /**
   * Skips the turn.
   * @param {JManGUI} gui Game that owns the piece.
   * @returns {void} Nothing.
   */
  act(gui: JManGUI): void {
    // Nothing to do.
  }

  /**
   * Formats the piece for debugging.
   * @returns {string} Kind, row and column.
   */
  toString(): string { return ["Block", "y:", this.y, "x:", this.x].join(" "); }
}`,
    "Pillar.ts": `import { Color } from "./Color";
import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";

/**
 * Stationary piece with a changing color.
 */
export class Pillar extends Piece {
  

  /**
   * Initializes a pillar in a random color other than white.
   * @param {number} y Row of the new piece.
   * @param {number} x Column of the new piece.
   */
  constructor(y: number, x: number) { super(Piece.PILLAR, x, y, Piece.randomColor()); }

  /**
   * Has a 22% chance of turning into one of the two other colors, 11% for each.
   * @param {JManGUI} gui Game that owns the piece.
   * @returns {void} Nothing.
   */
  act(gui: JManGUI): void {
    if (this.acted || !Piece.percent(22)) return;
    const all = Object.values(Color);
    let next: Color;
    do { next = all[Piece.rand(0, 3)]; } while (next === Color.White || next === this.color);
    this.color = next;
  }

  /**
   * Formats the piece for debugging.
   * @returns {string} Kind, row and column.
   */
  toString(): string { return ["Pillar", "y:", this.y, "x:", this.x].join(" "); }
}`,
    "Walker.ts": `import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";

/**
 * Mobile piece with a fixed color.
 */
export class Walker extends Piece {
  private static readonly CHANCE = 33;

  /**
   * Initializes a walker in a random color other than white.
   * @param {number} y Row of the new piece.
   * @param {number} x Column of the new piece.
   */
  constructor(y: number, x: number) { super(Piece.WALKER, x, y, Piece.randomColor()); }

  /**
   * Has a 33% chance of trying one random step, which succeeds only onto an empty square.
   * @param {JManGUI} gui Game that owns the piece.
   * @returns {void} Nothing.
   */
  act(gui: JManGUI): void {
    if (this.acted || !Piece.percent(Walker.CHANCE)) return;
    let dx = 0;
    let dy = 0;
    // Draw again until the step is neither diagonal nor zero.
    while (Math.abs(dx) + Math.abs(dy) !== 1) { dx = Piece.rand(-1, 1); dy = Piece.rand(-1, 1); }
    if (gui.isOnBoard(this.x + dx, this.y + dy) && gui.isEmpty(this.x + dx, this.y + dy)) {
      gui.move(this.x, this.y, this.x + dx, this.y + dy);
    }
  }

  /**
   * Formats the piece for debugging.
   * @returns {string} Kind, row and column.
   */
  toString(): string { return ["Walker", "y:", this.y, "x:", this.x].join(" "); }
}`,
  },
};
