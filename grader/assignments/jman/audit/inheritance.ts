// Invented submissions that play J*Man correctly, with other classes than the solution's.
import type { Case, Edits, Mistake } from "../../../dev/audit/cases";
import type { Edit } from "../../../model/variant";

const members = (code: string): Edit => [/\}\n$/, `\n${code}\n}\n`];
const imports = (code: string): Edit => [/^/, `${code}\n`];
const afterSuper = (code: string): Edit => [/super\(.*/, `$&\n${code}`];

const WHERE = "@param x - its column\n * @param y - its row";

/** One class for blocks, pillars and walkers. */
const oneClass: Edits = {
  "Block.ts": null,
  "Pillar.ts": null,
  "Walker.ts": [
    imports('import type { PieceType } from "./Piece";\nimport { randomColor } from "./colors";'),
    [/\/\*\* A piece.*\nexport class Walker/, "/** Any piece but J*Man. */\nexport class Thing"],
    ["Creates a walker.", "Creates a piece of a given kind.\n   * @param type - its kind"],
    ["constructor(", "constructor(type: PieceType, "],
    ["super(Piece.WALKER", "super(type"],
    ["} walker at", '} ${["block", "", "walker", "pillar"][this.getType()]} at'],
    [
      "const direction",
      `if (this.getType() === Piece.PILLAR) this.setColor(randomColor());
      if (this.getType() !== Piece.WALKER) return;\n$&`,
    ],
  ],
  "JManGUI.ts": [
    [/import \{ (Block|Pillar) .*\n/g, ""],
    ["{ Walker }", "{ Thing }"],
    imports('import { Color } from "./Color";'),
    ["new Block(x, y)", "new Thing(type, x, y, Color.White)"],
    [/new (Walker|Pillar)\(/g, "new Thing(type, "],
  ],
};

const mistakes: [name: string, says: RegExp, edits: Edits][] = [
  ["one class serves as block, pillar and walker", /Write three subclasses/, oneClass],
  [
    "a walker is a block",
    /Walker.ts:\d+.*a walker is a block/,
    {
      "Walker.ts": [
        imports('import { Block } from "./Block";\nimport type { PieceType } from "./Piece";'),
        ["extends Piece", "extends Block"],
        [/super\(.*/, "super(x, y); this.setColor(color);"],
        members(`/** @returns the constant for walkers */
        getType(): PieceType { return Piece.WALKER; }`),
      ],
    },
  ],
  [
    "a pillar keeps its own color",
    /Pillar keeps its color again, in the field paint/,
    {
      "Pillar.ts": [
        afterSuper("this.paint = color;"),
        members(`private paint: Color;
        /** @returns red, green or yellow, whichever it is now */
        getColor(): Color { return this.paint; }
        /** Repaints this pillar.\n * @param color - red, green or yellow */
        setColor(color: Color): void { this.paint = color; }`),
      ],
    },
  ],
  [
    "Piece asks its own type",
    /Piece.recolor asks which kind of piece it is/,
    {
      "Piece.ts": [
        members(`protected recolor(color: Color): void {
          if (this.getType() === Piece.PILLAR) this.setColor(color); }`),
      ],
      "Pillar.ts": [["this.setColor(", "this.recolor("]],
    },
  ],
];

export const inheritanceMistakes: Mistake[] = mistakes.map(([name, says, edits]) => ({
  name: `inheritance: ${name}`,
  edits,
  fails: ["design.inheritance"],
  says,
}));

const variations: Record<string, Edits> = {
  "a class in between that is not abstract": {
    "Still.ts": `import { Piece } from "./Piece";

      /** A piece that stays on its square. */
      export class Still extends Piece {
        /** Lets the turn pass, unless a subclass says otherwise.\n * @param _gui - the game */
        act(_gui: import("./JManGUI").JManGUI): void {}
      }`,
    ...Object.fromEntries(
      ["Block.ts", "Pillar.ts"].map((file) => [
        file,
        [imports('import { Still } from "./Still";'), ["extends Piece", "extends Still"]],
      ]),
    ),
  },
  "a mixin": {
    "restless.ts": `import { Piece } from "./Piece";

      /** Adds to a class the draw of whether to act. */
      export function restless(Base: typeof Piece) {
        /** A piece that acts one time in three. */
        abstract class Restless extends Base {
          protected stirs(): boolean { return Piece.rand(1, 3) === 1; }
        }
        return Restless;
      }`,
    "Pillar.ts": [
      imports('import { restless } from "./restless";'),
      ["extends Piece", "extends restless(Piece)"],
      ["Piece.rand(1, 3) === 1", "this.stirs()"],
    ],
  },
  "a walker remembers its first square": {
    "Walker.ts": [
      afterSuper("this.homeX = x; this.homeY = y;"),
      members(`private readonly homeX: number; private readonly homeY: number;
      /** Tells whether it set out from a square.\n * ${WHERE}\n * @returns true if so */
      cameFrom(x: number, y: number): boolean { return x === this.homeX && y === this.homeY; }`),
    ],
  },
  "Piece asks another piece's type": {
    "Piece.ts": [
      members(`protected take(other: Piece): void {
        if (other.getType() !== Piece.BLOCK) this.setColor(other.getColor()); }`),
    ],
    "JMan.ts": [["this.setColor(captured.getColor())", "this.take(captured)"]],
  },
};

export const inheritanceVariations: Case[] = Object.entries(variations).map(([name, edits]) => ({
  name: `inheritance: ${name}`,
  edits,
}));
