// Mistakes in the use of TypeScript. The compiler reports most of them too.
import type { Mistake } from "../../../dev/audit/cases";
import { change } from "./edits";
import { BLOCK_CHECKS } from "./subjects";

export const languageMistakes: Mistake[] = [
  {
    name: "a stray import",
    edits: change("Walker", /^/, 'import { Point } from "awt";\n'),
    fails: ["design.types"],
    says: /awt/,
  },
  {
    name: "a missing export",
    edits: change("Walker", "export class", "class"),
    fails: ["putNew.walker", "design.types"],
    says: /Walker is not exported/,
  },
  {
    name: "export default, imported by name",
    edits: change("Pillar", "export class", "export default class"),
    fails: ["putNew.pillar", "design.types"],
    says: /without `default`/,
  },
  {
    name: "a forgotten this before a method",
    edits: change("JMan", "this.canCapture", "canCapture"),
    fails: ["jman.block", "design.types"],
    blocks: ["jman.capture", "jman.recolor"],
    isUnplayable: true,
    says: /needs `this\.` before it/,
  },
  {
    name: "a forgotten this before a field",
    edits: change("Piece", "return this.y", "return y"),
    fails: ["piece.y", "design.types"],
    isUnplayable: true,
    says: /needs `this\.` before it/,
  },
  {
    name: "an import cycle through Piece",
    edits: {
      "Piece.ts": [
        [/^/, 'import { Block } from "./Block";\n'],
        ["return this.type;", "return this instanceof Block ? Piece.BLOCK : this.type;"],
      ],
    },
    fails: [],
    blocks: ["putNew.block", ...BLOCK_CHECKS],
    isUnplayable: true,
    says: /import each other/,
  },
  {
    name: "a method named without () in toString",
    edits: change("Block", "this.getX()", "this.getX"),
    fails: ["block.toString"],
    says: /without the \(\)/,
  },
  {
    name: "a method named without () in a comparison",
    edits: change("JMan", "piece.getColor()", "piece.getColor"),
    fails: ["jman.capture", "design.types"],
    blocks: ["jman.recolor"],
    says: /its \(\)/,
  },
  {
    name: "a field named like its method",
    edits: change("Piece", /(this\.|private )acted/g, "$1hasActed"),
    fails: ["piece.acted", "design.types"],
    isUnplayable: true,
    says: /field cannot have the name/,
  },
];
