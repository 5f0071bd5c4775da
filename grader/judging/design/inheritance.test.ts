import { inheritance } from "../../../starter/jman/lint/inheritance";
import { writtenShare } from "../../../starter/kit/code/design/written";
import { compiled, edited, type Edits } from "../../tests/support/compiled";

const IMPORTS = `import { Color } from "./Color"; import { JMan } from "./JMan";
import type { JManGUI } from "./JManGUI"; import { Piece, type PieceType } from "./Piece";`;

/** The solution, with these classes in place of its three new ones. */
const only = (code: string): Edits => ({
  "Block.ts": null,
  "Pillar.ts": null,
  "Walker.ts": null,
  "JManGUI.ts": null,
  "all.ts": IMPORTS + code,
});
const kind = (name: string, base: string, type: string, word = type.toLowerCase()): string =>
  `class ${name} extends ${base} { constructor() { super(Piece.${type}, 0, 0, Color.Red); }
  act() {} toString() { return "a ${word}"; } }`;
const open = (name: string, members = ""): string =>
  `class ${name} extends Piece { act() {} ${members} }`;
const BLOCK = kind("Block", "Piece", "BLOCK");
const WORDS = 'toString() { return this.getType() === Piece.WALKER ? "walker" : "pillar"; }';

const add = (file: string, members: string, first = ""): Edits => ({
  [file]: [
    [/\}\n$/, `${members} }`],
    [/super\(.*|this.acted = false;/, `$& ${first}`],
  ],
});
const walker = (members: string, first?: string): Edits => add("Walker.ts", members, first);
const piece = (members: string, first?: string): Edits => add("Piece.ts", members, first);
const read = (edits: Edits) => inheritance.findings(compiled("jman", edited("jman", edits)));

// prettier-ignore
const CHARGED: [string, string, Edits][] = [
  ["a kind extends J*Man", "a walker is J*Man", only(kind("Walker", "JMan", "WALKER"))],
  ["other names", "a pillar is a block", only(kind("Wall", "Piece", "BLOCK") + kind("Lamp", "Wall", "PILLAR"))],
  ["a class in between hides it", "Walker descends from Block", only(`${BLOCK} abstract class Mid extends Block {} ${kind("Walker", "Mid", "WALKER")}`)],
  ["a wrong constant besides", "a walker is a block", only(BLOCK + kind("Walker", "Block", "BLOCK", "walker"))],
  ["an import under another name", "Walker extends Block", { "Walker.ts": [["export class Walker extends Piece", "export class Walker extends Base"], [/^/, 'import { Block as Base } from "./Block";']] }],
  ["a mixin over a kind", "Block", only(`${BLOCK} const mix = <T extends new (...a: any[]) => Piece>(B: T) => class extends B { act() {} }; ${kind("Walker", "mix(Block)", "WALKER")}`)],
  ["two kinds in a class", "Mover serves as pillar and walker", only(`${BLOCK + open("Mover", WORDS)} (t: PieceType) => new Mover(t);`)],
  ["two constants for a class", "Walker serves as pillar and walker", only(`${BLOCK + open("Walker")} new Walker(Piece.WALKER); new Walker(Piece.PILLAR);`)],
  ["words in a table", "serves as block, pillar and walker", only(`const W = ["block", "J*Man", "walker", "pillar"]; ${open("Npc")} (t: PieceType) => new Npc(t);`)],
  ["a copy by name", "position again, in the field myX", walker("private myX: number;", "this.myX = x;")],
  ["a copy in an object", "position again", walker("#pos;", "this.#pos = { x, y };")],
  ["a field of Piece's again", "color again", walker("private color: Color = Color.Red;")],
  ["a parameter that is a field", "color again", { "Walker.ts": [["color: Color)", "private hue: Color)"], ["y, color)", "y, hue)"]] }],
  ["a short name for a color", "color again", walker("private col;", "this.col = color;")],
  ["a second type", "type again", walker("private readonly kind = Piece.WALKER;")],
  ["a copy from which moves start", "position again", walker("private a; go(gui: JManGUI) { gui.move(this.a, 0, ++this.a, 0); }", "this.a = x;")],
  ["a copy for toString", "position again", { "Block.ts": [["this.getX()}, ${this.getY()", "this.bx"], [/(super.*\s*\})/, "$1 private bx = this.getX();"]] }],
  ["a switch", "Piece.go asks", piece("go() { switch (this.type) { case Piece.WALKER: this.x++; } }")],
  ["a guard in Piece", "Piece.go asks", piece("go() { const t = this.getType(); if (t === Piece.BLOCK) return; this.x++; }")],
  ["a question of its own", "Piece.go asks", piece("isWalker() { return this.type === 2; } go() { if (this.isWalker()) this.x++; }")],
  ["instanceof", "Piece.go asks", piece("go() { if (this instanceof Walker) this.setX(1); }")],
  ["a table of functions", "Piece.go asks", piece("go(acts: (() => void)[]) { acts[this.type](); }")],
];

// prettier-ignore
const NOTED: [string, Edits][] = [
  ["one class with a strategy for each kind", only(`class BlockWay {} class WalkerWay {} class PillarWay {} ${open("Npc")} new Npc(Piece.BLOCK); new Npc(Piece.WALKER); new Npc(Piece.PILLAR);`)],
  ["a shared class beside a broken file", { ...only(`${open("Mover", WORDS)} (t: PieceType) => new Mover(t);`), "a.ts": "class {" }],
  ["classes of unknown kinds", only(`${open("A")} class B extends A {} new A(); new B();`)],
  ["a color that may be drawn ahead", walker("private hue = Color.Red;")],
  ["a protected field declared again", { ...walker("protected x = 0;"), "Piece.ts": [["private x", "protected x"]] }],
  ["a copy while Piece has stubs", { ...walker("private myX;", "this.myX = x;"), "Piece.ts": [[/return this.[xy]/g, "return 0"]] }],
  ["a word for each type", piece('word() { switch (this.type) { case Piece.BLOCK: return "block"; } return ""; }')],
  ["a choice in Piece's constructor", piece("", "if (type === Piece.BLOCK) this.color = Color.White;")],
  ["a choice in a class in between", only("abstract class Npc extends Piece { act() { if (this.getType() === Piece.WALKER) this.setX(1); } }")],
];

// prettier-ignore
const FINE: [string, Edits][] = [
  ["a class in between, named for a kind", only(`${open("BlockLike")} ${kind("Block", "BlockLike", "BLOCK")} ${kind("Pillar", "BlockLike", "PILLAR")}`)],
  ["the same, half done", only(`${open("NonBlock")} ${kind("Pillar", "NonBlock", "PILLAR")}`)],
  ["two classes of one kind", only(`${kind("Walker", "Piece", "WALKER")} class FastWalker extends Walker {} new Walker(); new FastWalker();`)],
  ["a wrong constant", { "Walker.ts": [["Piece.WALKER", "Piece.BLOCK"]] }],
  ["swapped cases", { "JManGUI.ts": [["new Walker", "new  Pillar"], ["new Pillar", "new Walker"]] }],
  ["a class not written, whose case makes another", { "Walker.ts": null, "JManGUI.ts": [["new Walker", "new Pillar"]] }],
  ["one class so far, which is handed its type", only(`const W = ["block", "walker"]; ${open("Wall")} (t: PieceType) => { if (t === Piece.BLOCK) new Wall(t); };`)],
  ["a syntax error", { "Walker.ts": "class {" }],
  ["no Piece", { "Piece.ts": "class {" }],
  ["a class that extends itself", only("class Walker extends Walker {} class Block extends Pillar {} class Pillar extends Block {}")],
  ["a last direction", walker("private dx = 0; private dy = 0; private lastWay = Direction.Up;")],
  ["a last square", walker("private lastX; go(gui: JManGUI) { this.lastX = this.getX(); gui.move(this.lastX, 0, 1, 0); }", "this.lastX = x;")],
  ["a first square in toString", { "Walker.ts": [["})`;\n  }", "}) from ${this.sx}`; } private sx = this.getX();"]] }],
  ["a color drawn ahead", walker("private nextColor; go() { this.setColor(this.nextColor); }", "this.nextColor = color;")],
  ["a word for its kind", walker('private readonly kind = "walker";')],
  ["another kind's type", walker("private readonly blockType = Piece.BLOCK;")],
  ["a setter that guards", walker("setColor(c: Color) { if (c !== Color.White) super.setColor(c); }")],
  ["a getter that asks Piece", walker("private flash?: Color; getColor() { return this.flash ?? super.getColor(); }")],
  ["a question that Piece only answers", piece("isPrey() { if (this.type === Piece.BLOCK) return false; return true; }")],
  ["a check that only throws", piece("check() { if (this.type === Piece.BLOCK && this.color !== Color.White) throw new Error(); }")],
  ["a comparison of two pieces", piece("meet(other: Piece) { if (this.type === other.type) this.x++; }")],
  ["a table of words", piece('word() { return ["block", "J*Man", "walker", "pillar"][this.type]; }')],
  ["a factory", piece("static make(type: PieceType): void { if (type === Piece.BLOCK) Piece.rand(0, 1); }")],
  ["a template method", piece("protected stirs() { return false; } go() { if (this.stirs()) this.x++; }")],
];

test.each(CHARGED)("charged: %s", (_, words, edits) => {
  expect(read(edits)).toMatchObject([
    { isSure: true, finding: { line: expect.any(Number), text: expect.stringContaining(words) } },
  ]);
});

test.each(NOTED)("only a note: %s", (_, edits) => {
  expect(read(edits)).toMatchObject([{ isSure: false }]);
});

test.each(FINE)("fine: %s", (_, edits) => {
  expect(read(edits)).toEqual([]);
});

test("a function that makes a class for each kind is fine, and leaves none missing", () => {
  const edits = only(`const W = ["block", "", "walker", "pillar"];
    const make = (t: PieceType) => class extends Piece { constructor() { super(t, 0, 0, Color.Red); } act() {} };`);
  expect(read(edits)).toEqual([]);
  expect(writtenShare(compiled("jman", edited("jman", edits))).missing).toEqual(["JManGUI.putNew"]);
});
