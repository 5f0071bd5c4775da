// Invented submissions that play J*Man correctly, and differ from the solution in design only.
import type { Case, Edits, Mistake } from "../../../dev/audit/cases";
import { inheritanceMistakes, inheritanceVariations } from "./inheritance";

const STEPS = [
  ["Up", "x, y - 1"],
  ["Down", "x, y + 1"],
  ["Left", "x - 1, y"],
  ["Right", "x + 1, y"],
];
const HERE = "const x = this.getX(); const y = this.getY();";
const NO_NEIGHBOR: [string, string] = ['import { neighbor } from "./squares";\n', ""];

/** Some code for each direction, given its name, its target square and its number. */
function each(code: (name: string, to: string, index: number) => string, between = "\n"): string {
  return STEPS.map(([name, to], index) => code(name, to, index)).join(between);
}

/** J*Man with another body for `act`, which has `x`, `y` and `way`, and with more members. */
function jman(body: string, members = ""): Edits {
  const act = `${HERE} const way = gui.getNextJManDirection(); ${body} }\n${members}\n`;
  return {
    "JMan.ts": [
      [NO_NEIGHBOR[0], 'import { Direction } from "./Direction";\n'],
      [/const \{ x, y \} = neighbor[^]*?\n {2}\}\n/, act],
    ],
  };
}

/** A walker with other code for the step that it tries from `x`, `y`. */
function walker(body: string, members = ""): Edits {
  return {
    "Walker.ts": [
      NO_NEIGHBOR,
      [/const DIRECTIONS.*\n/, ""],
      [/const direction = [^]*?\n {2}\}\n/, `${HERE} ${body} }\n${members}\n`],
    ],
  };
}

const CAN_ENTER = `private canEnter(gui: JManGUI, x: number, y: number): boolean {
  const piece = gui.pieceAt(x, y);
  return piece === null ? gui.isOnBoard(x, y) : this.canCapture(piece);
}`;
const enter = (to: string): string => `if (this.canEnter(gui, ${to})) this.moveTo(gui, ${to});`;
const walk = (to: string): string => `if (gui.isEmpty(${to})) gui.move(x, y, ${to});`;
const TRY_STEP = `private tryStep(gui: JManGUI, toX: number, toY: number): void {
  ${HERE} ${walk("toX, toY")}
}`;
const DRAW = "const way = Piece.rand(0, 3);";

const edit = (file: string, from: string | RegExp, to: string): Edits => ({ [file]: [[from, to]] });
const inCanCapture = (code: string): Edits => edit("JMan.ts", "const mine", `${code}\nconst mine`);

function mistakes(topic: string, says: RegExp, cases: Record<string, Edits>): Mistake[] {
  const fails = [`design.${topic}`];
  return Object.entries(cases).map(([name, edits]) => ({
    name: `design: ${name}`,
    edits,
    fails,
    says,
  }));
}

export const designMistakes: Mistake[] = [
  ...inheritanceMistakes,
  ...mistakes("format", /Prettier would change/, {
    "prettier-ignore above a whole class": edit(
      "Walker.ts",
      "export class Walker",
      "// prettier-ignore\nexport class   Walker",
    ),
  }),
  ...mistakes("directions", /for each direction/, {
    "J*Man handles the move in each case of a switch": jman(
      `switch (way) { ${each((name, to) => `case Direction.${name}: ${enter(to)} break;`)} }`,
      CAN_ENTER,
    ),
    "a helper of J*Man handles the move in four separate ifs": jman(
      "this.go(gui, way, x, y);",
      `${CAN_ENTER}\nprivate go(gui: JManGUI, way: Direction, x: number, y: number): void {
        ${each((name, to) => `if (way === Direction.${name}) { ${enter(to)} }`)} }`,
    ),
    "a walker branches on an enum of its own": {
      "Way.ts": "export enum Way { Up, Down, Left, Right }",
      "Walker.ts": [
        ...(walker(
          `const way: Way = Piece.rand(0, 3); switch (way) { ${each((name, to) => `case Way.${name}: ${walk(to)} break;`)} }`,
        )["Walker.ts"] as [string, string][]),
        ['{ Direction } from "./Direction"', '{ Way } from "./Way"'],
      ],
    },
    "a walker branches on static fields": walker(
      `${DRAW} ${each((name, to) => `if (way === Walker.${name}) { ${walk(to)} }`)}`,
      each((name, _, index) => `private static readonly ${name} = ${index};`),
    ),
    "a walker has a list of four closures": walker(
      `${DRAW} const steps = [${each((_, to) => `() => { ${walk(to)} }`, ",")}]; steps[way]();`,
    ),
    "J*Man has a table of four handlers": jman(
      `const steps = { ${each((name, to) => `[Direction.${name}]: () => { ${enter(to)} },`)} }; steps[way]();`,
      CAN_ENTER,
    ),
    "the walker handles the move for each random number": walker(
      DRAW + each((_, to, index) => `if (way === ${index}) { ${walk(to)} }`, " else "),
    ),
    "the walker asks in each condition": walker(
      DRAW +
        each(
          (_, to, index) => `if (way === ${index} && gui.isEmpty(${to})) gui.move(x, y, ${to});`,
        ),
    ),
    "the walker asks in each arm of a ternary": walker(
      `${DRAW} const to = ${each((_, to, index) => `way === ${index} ? gui.isEmpty(${to}) && [${to}] :`)} false;
      if (to) gui.move(x, y, to[0], to[1]);`,
    ),
    "the walker has a full helper for each direction": walker(
      DRAW + each((name, _, index) => `if (way === ${index}) this.go${name}(gui, x, y);`),
      each(
        (name, to) => `private go${name}(gui: JManGUI, x: number, y: number): void { ${walk(to)} }`,
      ),
    ),
  }),
  ...mistakes("constants", /bare number/, {
    "a number goes through a superclass": {
      "Prey.ts":
        'import { Piece } from "./Piece";\n\n/** A piece that can be captured. */\nexport abstract class Prey extends Piece {}',
      "Pillar.ts": [
        ["import { Piece }", 'import { Prey } from "./Prey";\n$&'],
        ["extends Piece", "extends Prey"],
        ["Piece.PILLAR", "3"],
      ],
    },
    "putNew has a table by number": edit(
      "JManGUI.ts",
      /switch \(type\) \{[^]*?\n {4}\}/,
      `const make = { 0: () => new Block(x, y), 1: () => (this.jman = new JMan(x, y, randomColor())),
        2: () => new Walker(x, y, randomColor()), 3: () => new Pillar(x, y, randomColor()) };
      this.board[x][y] = make[type]();`,
    ),
    "a value in super": edit("JMan.ts", "super(Piece.JMAN", "super(1"),
    "a value as a case": edit("JManGUI.ts", "case Piece.PILLAR", "case 3"),
    "getType compared with a value": edit(
      "JMan.ts",
      "occupant !== null",
      "$& && occupant.getType() !== 0",
    ),
    "a type in a variable compared with a value": inCanCapture(
      "const kind = piece.getType(); if (kind === 0) return false;",
    ),
    "a value under a name of its own": inCanCapture(
      "const wall = 0; if (piece.getType() === wall) return false;",
    ),
  }),
  ...mistakes("rand", /Math\.random/, {
    "Math.random with the right odds": edit(
      "Pillar.ts",
      "Piece.rand(1, 3) === 1",
      "Math.random() < 1 / 3",
    ),
  }),
  ...mistakes("given-code", /was given/, {
    "key bindings in JManGUI": edit(
      "JManGUI.ts",
      /\}\n$/,
      'private onKey(key: string): void { if (key === "w") this.actionPerformed(Direction.Up); } }',
    ),
    "the board made public": edit("JManGUI.ts", "private board", "board"),
    "a message in move reworded": edit("JManGUI.ts", "Cannot move to", "No way to"),
    "a signature changed": edit("Piece.ts", "getType(): PieceType", "getType(): number"),
    "an overload removed": edit(
      "JMan.ts",
      /(constructor.*color: Color)\);[^]*?Color \| number/,
      "$1",
    ),
    "rand rewritten": edit("Piece.ts", "(hi - lo + 1)", "(1 + hi - lo)"),
    "a constant made changeable": edit("Piece.ts", "readonly BLOCK", "BLOCK"),
    "a helper added to Direction.ts": {
      "Direction.ts": `export enum Direction { Up = "up", Down = "down", Left = "left", Right = "right" }
        export const WAYS = Object.values(Direction);`,
    },
  }),
  ...mistakes("fields", /outside its class/, {
    "a public field": edit("Piece.ts", "private x", "x"),
    "a public parameter property": {
      "Piece.ts": [
        ["  private x: number;\n", ""],
        ["PieceType, x: number", "PieceType, public x: number"],
      ],
    },
  }),
  ...mistakes("lint", /lint rules/, {
    "any everywhere": {
      "Piece.ts": [[/(x|y|acted): (number|boolean)/g, "$1: any"]],
      "Walker.ts": [[/: (number|JManGUI)/g, ": any"]],
    },
    "code after a return": edit("Walker.ts", "return;", 'return; console.log("resting");'),
  }),
  ...mistakes("types", /compiler|Type checking/, {
    "a stray import": edit("Walker.ts", /^/, 'import { List } from "java.util";\n'),
    "a hidden type error": inCanCapture("// @ts-ignore\nconsole.log(piece.color);"),
  }),
  ...mistakes("format", /laid out/, {
    "a class not formatted": edit("Walker.ts", "if (gui", "if(gui"),
    "putNew not formatted": edit("JManGUI.ts", "switch (type)", "switch(type)"),
  }).map((mistake): Mistake => ({ ...mistake, unformatted: true })),
];

const variations: Record<string, Edits> = {
  "four branches that only compute the target": jman(
    `let to = [x, y]; ${each((name, to) => `if (way === Direction.${name}) to = [${to}];`, " else ")}
    ${enter("to[0], to[1]")}`,
    CAN_ENTER,
  ),
  "four branches that check bounds and compute the target": walker(
    `${DRAW} let to = [x, y];
    ${each((_, to, index) => `if (way === ${index} && gui.isOnBoard(${to})) to = [${to}];`)}
    ${walk("to[0], to[1]")}`,
  ),
  "four calls of one helper": walker(
    `switch (Piece.rand(0, 3)) { ${each((_, to, index) => `case ${index}: this.tryStep(gui, ${to}); break;`)} }`,
    TRY_STEP,
  ),
  "four calls of a helper named move": walker(
    DRAW + each((_, to, index) => `if (way === ${index}) this.move(gui, ${to});`),
    TRY_STEP.replace("tryStep", "move"),
  ),
  "four one-line helpers that share the handling": walker(
    DRAW + each((name, _, index) => `if (way === ${index}) this.go${name}(gui, x, y);`),
    TRY_STEP +
      each(
        (name, to) =>
          `\nprivate go${name}(gui: JManGUI, x: number, y: number): void { this.tryStep(gui, ${to}); }`,
      ),
  ),
  "a move in each branch on a color": edit(
    "JMan.ts",
    "gui.move(this.getX(), this.getY(), x, y);",
    `const code = PLAY_COLORS.indexOf(this.getColor());
    if (code === 0) { $& } else if (code === 1) { $& } else { $& }`,
  ),
  "several questions about one target from a table": walker(
    `${DRAW} const dx = [0, 0, -1, 1]; const dy = [-1, 1, 0, 0];
    if (gui.pieceAt(x + dx[way], y + dy[way]) !== null) return;
    if (!gui.isEmpty(x + dx[way], y + dy[way])) return;
    else gui.move(x, y, x + dx[way], y + dy[way]);`,
  ),
  "color codes compared as numbers": edit(
    "JMan.ts",
    "PLAY_COLORS[color]",
    "(color === 0 ? Color.Red : color === 1 ? Color.Green : Color.Yellow)",
  ),
  "a range check of the type": edit(
    "JManGUI.ts",
    "if (!this.isEmpty(x, y)",
    "$& || type < 0 || type > 3",
  ),
  "a break after a return": edit("Piece.ts", /return "\w+";/g, "$& break;"),
  "protected fields and parameter properties": {
    "Piece.ts": [
      ["  private x: number;\n", ""],
      ["PieceType, x: number", "PieceType, protected x: number"],
      ["    this.x = x;\n", ""],
    ],
  },
  "override and public spelled out": edit(
    "JMan.ts",
    /^ {2}(toString|act)\(/gm,
    "  public override $1(",
  ),
  "a leftover TODO and a debug line": inCanCapture('// TODO (step 4)\nconsole.log("capture?");'),
};

const relaid: Record<string, Edits> = {
  "given files reformatted": {
    "JManGUI.ts": [
      [/^ +/gm, "$&$&"],
      [/"/g, "'"],
      [/;$/gm, ""],
    ],
    "Color.ts": "export enum Color {Red='red',Green='green',Yellow='yellow',White='white'}",
  },
  "JManGUI reformatted outside putNew": edit("JManGUI.ts", /for \(/g, "for("),
  "other line ends": { "JManGUI.ts": [[/\n/g, "\r\n"]], "Piece.ts": [[/\n/g, "\r\n"]] },
};

export const designVariations: Case[] = [
  ...inheritanceVariations,
  ...Object.entries(variations).map(([name, edits]) => ({ name: `design: ${name}`, edits })),
  ...Object.entries(relaid).map(([name, edits]): Case => ({
    name: `design: ${name}`,
    edits,
    unformatted: true,
  })),
];
