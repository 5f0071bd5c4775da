// Mistakes of the first three steps: Piece, the constructors, toString and putNew.
import type { Mistake } from "../../../dev/audit/cases";
import { BLOCK_CHECKS, DESIGN_CHECKS, PILLAR_CHECKS, WALKER_CHECKS } from "./subjects";
import { change, rewrite } from "./edits";

const GUARD = "!this.isEmpty(x, y)";
const TO_STRING = /\/\*\*\s+\* Describes[^]*?^ {2}\}/m;

export const setUpMistakes: Mistake[] = [
  {
    name: "getColorWord has no word for white",
    edits: change("Piece", /case Color.White:\s+return "White"/, 'default: return ""'),
    fails: ["piece.colorWord"],
    says: /Does white have a word/,
  },
  {
    name: "getColorWord gives the raw value",
    edits: rewrite("Piece", "getColorWord", "return this.color;"),
    fails: ["piece.colorWord"],
    says: /own value/,
  },
  {
    name: "getColorWord is in upper case",
    edits: rewrite("Piece", "getColorWord", "return this.color.toUpperCase();"),
    fails: ["piece.colorWord"],
    says: /only the first letter/i,
  },
  {
    name: "getColorWord calls itself",
    edits: rewrite("Piece", "getColorWord", "return this.getColorWord();"),
    fails: ["piece.colorWord"],
    says: /calls itself/,
  },
  {
    name: "the acted flag is stuck on true",
    edits: change("Piece", "this.acted = acted", "this.acted = true"),
    fails: ["piece.acted"],
    isUnplayable: true,
    says: /stuck on true/,
  },
  {
    name: "the acted flag starts as true",
    edits: change("Piece", "this.acted = false", "this.acted = true"),
    fails: ["piece.acted"],
    says: /not acted yet/,
  },
  {
    name: "a block has no toString",
    edits: change("Block", TO_STRING, ""),
    fails: ["block.toString"],
    says: /the class has none yet/,
  },
  {
    name: "a walker's toString names a pillar",
    edits: change("Walker", "} walker at", "} pillar at"),
    fails: ["walker.toString"],
    says: /copied from the pillar/,
  },
  {
    name: "a pillar's toString gives x twice",
    edits: change("Pillar", "this.getY()", "this.getX()"),
    fails: ["pillar.toString"],
    says: /lacks y/,
  },
  {
    name: "a block's constructor ignores the position",
    edits: change("Block", "Piece.BLOCK, x, y", "Piece.BLOCK, 0, 0"),
    fails: ["block.create"],
    says: /Follow x and y/,
  },
  {
    name: "J*Man's constructor ignores the position",
    edits: change("JMan", "Piece.JMAN, x, y", "Piece.JMAN, 0, 0"),
    fails: ["jman.create"],
    says: /passes to super/,
  },
  {
    name: "a walker's constructor swaps x and y",
    edits: change("Walker", "Piece.WALKER, x, y", "Piece.WALKER, y, x"),
    fails: ["walker.create"],
    isUnplayable: true,
    says: /Follow x and y/,
  },
  {
    name: "a walker's constructor passes a pillar's type",
    edits: change("Walker", "Piece.WALKER", "Piece.PILLAR"),
    fails: ["putNew.walker"],
    says: /Which type/,
  },
  {
    name: "the constructor swaps the codes for green and yellow",
    edits: change("colors", "Color.Green, Color.Yellow", "Color.Yellow, Color.Green"),
    fails: ["jman.colorCode"],
    says: /Compare your numbers/,
  },
  {
    name: "the constructor assigns a parameter to itself",
    edits: {
      "Piece.ts": [
        ["private x: number", "private x = 0"],
        ["this.x = x", "x = x"],
      ],
    },
    fails: ["piece.x", "design.lint"],
    isUnplayable: true,
    says: /`this\.`/,
  },
  {
    name: "putNew overwrites an occupied square",
    edits: change("JManGUI", GUARD, "!this.isOnBoard(x, y)"),
    fails: ["putNew.occupied"],
    says: /whether the square is empty/,
  },
  {
    name: "putNew throws off the board",
    edits: change("JManGUI", GUARD, "this.board[x][y] !== null"),
    fails: ["putNew.offBoard"],
    says: /on the board, before/,
  },
  ...["y >= this.getWidth()", "x >= this.getHeight()", "y >= this.getHeight() - 1", "x <= 0"].map(
    (slip) => ({
      name: `putNew refuses squares with ${slip}`,
      edits: change("JManGUI", GUARD, `${slip} || !this.isEmpty(x, y)`),
      fails: ["putNew.offBoard"],
      isUnplayable: slip === "x <= 0",
      says: /That square is on the board/,
    }),
  ),
  {
    name: "putNew has no guard at all",
    edits: change("JManGUI", /if \(!this.isEmpty\(x, y\)\) \{\s+return;\s+\}/, ""),
    fails: ["putNew.occupied", "putNew.offBoard"],
    says: /whether the square is empty/,
  },
  {
    name: "putNew does not record J*Man",
    edits: change("JManGUI", /this.jman = (new .*)\n.*/, "this.board[x][y] = $1"),
    fails: ["putNew.jman"],
    says: /field `jman`/,
  },
  {
    name: "putNew records a walker as J*Man",
    edits: change("JManGUI", "new Walker(x, y, randomColor())", "this.jman = $& as never"),
    fails: ["putNew.walker"],
    says: /to no other piece/,
  },
  {
    name: "putNew makes every walker red",
    edits: {
      "JManGUI.ts": [
        ["Walker(x, y, randomColor())", "Walker(x, y, PLAY_COLORS[0])"],
        ["{ randomColor }", "{ PLAY_COLORS, randomColor }"],
      ],
    },
    fails: ["putNew.colors"],
    says: /always gets the same color/,
  },
  {
    name: "putNew is unfinished",
    edits: { "JManGUI.ts": [[/if \(!this.isEmpty\(x, y\)\) \{[^]*?^ {2}\}/m, "// TODO\n}"]] },
    fails: ["putNew.jman", "putNew.block", "putNew.pillar", "putNew.walker"],
    blocks: [
      ...DESIGN_CHECKS,
      "putNew.occupied",
      "putNew.offBoard",
      "putNew.colors",
      ...BLOCK_CHECKS,
      ...PILLAR_CHECKS,
      ...WALKER_CHECKS,
    ],
    isUnplayable: true,
    says: /Has putNew a case/,
  },
];
