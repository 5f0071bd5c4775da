import type { Case } from "../../../../dev/audit/cases";
import { accessors, afterImports, bodies, fields, withoutHelper } from "./stubs";

export const tables: Case = {
  name: "style: lookup tables, one draw of twelve or nine, and terse comments",
  base: "starter",
  edits: {
    "tables.ts": `import { Color } from "./Color";
import { Direction } from "./Direction";

export const COLORS = [Color.Red, Color.Green, Color.Yellow] as const;
export const WORDS = { red: "Red", green: "Green", yellow: "Yellow", white: "White" } as const;
export const PREY: ReadonlyMap<Color, Color> = new Map([
  [Color.Green, Color.Red], [Color.Red, Color.Yellow], [Color.Yellow, Color.Green],
]);
export const STEPS: Record<Direction, [number, number]> = {
  [Direction.Up]: [0, -1], [Direction.Down]: [0, 1], [Direction.Left]: [-1, 0], [Direction.Right]: [1, 0],
};`,
    "Piece.ts": [
      afterImports(`import { WORDS } from "./tables";`),
      fields(`private t: PieceType;
private xy: [number, number];
private c: Color;
private done = false;`),
      ...accessors({
        type: "this.t",
        x: "this.xy[0]",
        y: "this.xy[1]",
        color: "this.c",
        acted: "this.done",
      }),
      ...bodies({
        constructor: `this.t = type; this.xy = [x, y]; this.c = color;`,
        getColorWord: `return WORDS[this.c];`,
      }),
    ],
    "JMan.ts": [
      afterImports(`import { COLORS, PREY, STEPS } from "./tables";`),
      withoutHelper("canCapture"),
      withoutHelper("moveTo"),
      ...bodies({
        constructor: `super(Piece.JMAN, x, y, typeof color === "string" ? color : COLORS[color]);`,
        act: `const [dx, dy] = STEPS[gui.getNextJManDirection()];
const [x, y] = [this.getX() + dx, this.getY() + dy];
const c = gui.pieceAt(x, y)?.getColor();
if (!gui.isOnBoard(x, y) || (c && c !== PREY.get(this.getColor()))) return;
gui.move(x - dx, y - dy, x, y);
if (c) this.setColor(c);`,
      }),
    ],
    "JManGUI.ts": [
      afterImports(`import { Block, Pillar, Walker } from "./pieces";
import { COLORS } from "./tables";`),
      ...bodies({
        putNew: `if (!this.isEmpty(x, y)) return;
const c = COLORS[Piece.rand(0, COLORS.length - 1)];
const make = {
  [Piece.BLOCK]: () => new Block(x, y),
  [Piece.JMAN]: () => (this.jman = new JMan(x, y, c)),
  [Piece.WALKER]: () => new Walker(x, y, c),
  [Piece.PILLAR]: () => new Pillar(x, y, c),
};
this.board[x][y] = make[type]();`,
      }),
    ],
    "pieces.ts": `import { Color } from "./Color";
import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";
import { COLORS, STEPS } from "./tables";

/** Inert obstacle. */
export class Block extends Piece {
  /** Makes a white block. @param x column @param y row */
  constructor(x: number, y: number) { super(Piece.BLOCK, x, y, Color.White); }
  /** Does nothing. */
  act() {}
  /** Debug label. @returns kind and square */
  toString() { return \`block@\${this.getX()},\${this.getY()}\`; }
}

/** Fixed, color-changing prey. */
export class Pillar extends Piece {
  /** Makes a pillar. @param x column @param y row @param c first color */
  constructor(x: number, y: number, c: Color) { super(Piece.PILLAR, x, y, c); }
  /** Turns into each other color 1 time in 9. */
  act() { this.setColor(COLORS[Piece.rand(0, 8)] ?? this.getColor()); }
  /** Debug label. @returns kind and square */
  toString() { return \`pillar@\${this.getX()},\${this.getY()}\`; }
}

/** Wandering prey. */
export class Walker extends Piece {
  /** Makes a walker. @param x column @param y row @param c lifelong color */
  constructor(x: number, y: number, c: Color) { super(Piece.WALKER, x, y, c); }
  /** Tries each way 1 time in 12; enters only empty squares. @param g the game */
  act(g: JManGUI) {
    const step = Object.values(STEPS).at(Piece.rand(0, 11));
    if (!step) return;
    const [x, y] = [this.getX(), this.getY()];
    if (g.isEmpty(x + step[0], y + step[1])) g.move(x, y, x + step[0], y + step[1]);
  }
  /** Debug label. @returns kind and square */
  toString() { return \`walker@\${this.getX()},\${this.getY()}\`; }
}`,
  },
};
