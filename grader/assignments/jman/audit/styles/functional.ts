import type { Case } from "../../../../dev/audit/cases";
import { accessors, afterImports, bodies, fields, withoutHelper } from "./stubs";

export const functional: Case = {
  name: "style: # fields, arrow helpers and a functional manner",
  base: "starter",
  edits: {
    "chance.ts": `import { Color } from "./Color";
import { Piece } from "./Piece";

export const palette: readonly Color[] = Object.values(Color).filter((c) => c !== Color.White);

/**
 * Chooses uniformly.
 * @param items - at least one candidate
 * @returns one of them
 */
export const pick = <T>(items: readonly T[]): T => items[Piece.rand(0, items.length - 1)];

/**
 * Runs an effect one time in three.
 * @param effect - what may happen
 */
export const sometimes = (effect: () => void): void => pick([undefined, effect, undefined])?.();`,
    "neighbors.ts": `import type { Piece } from "./Piece";

/**
 * Finds the four squares around a piece, on the board or not.
 * @param piece - the one in the middle
 * @returns each square, under the name of its direction
 */
export const neighbors = (piece: Piece) => {
  const by = (dx: number, dy: number) => [piece.getX() + dx, piece.getY() + dy] as const;
  return { up: by(0, -1), down: by(0, 1), left: by(-1, 0), right: by(1, 0) };
};`,
    "Piece.ts": [
      fields(`readonly #type: PieceType;
#x: number;
#y: number;
#color: Color;
#acted = false;`),
      ...accessors({
        type: "this.#type",
        x: "this.#x",
        y: "this.#y",
        color: "this.#color",
        acted: "this.#acted",
      }),
      ...bodies({
        constructor: `this.#type = type;
[this.#x, this.#y, this.#color] = [x, y, color];`,
        getColorWord: `return this.#color.replace(/^./, (first) => first.toUpperCase());`,
      }),
    ],
    "JMan.ts": [
      afterImports(`import { palette } from "./chance";
import { neighbors } from "./neighbors";`),
      withoutHelper("moveTo"),
      ...bodies({
        constructor: `super(Piece.JMAN, x, y, palette.find((c, code) => c === color || code === color) ?? Color.Red);`,
        act: `const target = neighbors(this)[gui.getNextJManDirection()];
const prey = [gui.pieceAt(...target)].filter((p): p is Piece => p !== null && this.canCapture(p));
if (gui.isEmpty(...target) || prey.length > 0) gui.move(this.getX(), this.getY(), ...target);
prey.forEach((p) => this.setColor(p.getColor()));`,
        canCapture: `return palette.some((c, i) => c === this.getColor() && palette.at(i - 1) === piece.getColor());`,
      }),
    ],
    "JManGUI.ts": [
      afterImports(`import { palette, pick } from "./chance";
import { Block } from "./Block";
import { Pillar } from "./Pillar";
import { Walker } from "./Walker";`),
      ...bodies({
        putNew: `const create = (color = pick(palette)): Piece =>
  type === Piece.JMAN ? (this.jman = new JMan(x, y, color))
  : type === Piece.WALKER ? new Walker(x, y, color)
  : type === Piece.PILLAR ? new Pillar(x, y, color) : new Block(x, y);
if (this.isEmpty(x, y)) this.board[x].splice(y, 1, create());`,
      }),
    ],
    "Block.ts": `import { Color } from "./Color";
import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";

/** A piece whose turn has no effect. */
class Block extends Piece {
  /**
   * Yields a white block.
   * @param x - squares from the left edge
   * @param y - squares from the top edge
   */
  constructor(x: number, y: number) { super(Piece.BLOCK, x, y, Color.White); }

  /**
   * Leaves everything as it is.
   * @param _gui - the surrounding game
   */
  act(_gui: JManGUI): void {  }

  /**
   * Serializes the kind and the position.
   * @returns a JSON object with \`kind\`, \`x\` and \`y\`
   */
  toString(): string { return JSON.stringify({ kind: "block", x: this.getX(), y: this.getY() }); }
}

export { Block };`,
    "Pillar.ts": `import { Color } from "./Color";
import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";
import { palette, pick, sometimes } from "./chance";

/** A piece whose turn can affect only its color. */
class Pillar extends Piece {
  /**
   * Yields a pillar.
   * @param x - squares from the left edge
   * @param y - squares from the top edge
   * @param color - red, green or yellow
   */
  constructor(x: number, y: number, color: Color) { super(Piece.PILLAR, x, y, color); }

  /**
   * One time in three, picks afresh among red, green and yellow.
   * @param _gui - the surrounding game
   */
  act(_gui: JManGUI): void { sometimes(() => this.setColor(pick(palette))); }

  /**
   * Serializes the kind and the position.
   * @returns a JSON object with \`kind\`, \`x\` and \`y\`
   */
  toString(): string { return JSON.stringify({ kind: "pillar", x: this.getX(), y: this.getY() }); }
}

export { Pillar };`,
    "Walker.ts": `import { Color } from "./Color";
import { JManGUI } from "./JManGUI";
import { Piece } from "./Piece";
import { pick, sometimes } from "./chance";
import { neighbors } from "./neighbors";

/** A piece whose turn can affect only its position. */
class Walker extends Piece {
  /**
   * Yields a walker.
   * @param x - squares from the left edge
   * @param y - squares from the top edge
   * @param color - red, green or yellow
   */
  constructor(x: number, y: number, color: Color) { super(Piece.WALKER, x, y, color); }

  /**
   * One time in three, picks one of four neighbors and goes there if it is empty.
   * @param gui - the surrounding game
   */
  act(gui: JManGUI): void { 
    const go = (to: readonly [number, number]): void => {
      if (gui.isEmpty(...to)) gui.move(this.getX(), this.getY(), ...to);
    };
    sometimes(() => go(pick(Object.values(neighbors(this)))));
  }

  /**
   * Serializes the kind and the position.
   * @returns a JSON object with \`kind\`, \`x\` and \`y\`
   */
  toString(): string { return JSON.stringify({ kind: "walker", x: this.getX(), y: this.getY() }); }
}

export { Walker };`,
  },
};
