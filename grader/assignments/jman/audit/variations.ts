// Correct ways to write one part of J*Man. None may cost a point.
import type { Case } from "../../../dev/audit/cases";
import { body, change, ENTERS, rewrite } from "./edits";
import { drawVariations } from "./variations-draws";

const MOVE = "gui.move(this.getX(), this.getY(), x, y);";

const shapes: Case[] = [
  {
    name: "an abstract hook that Piece's constructor calls",
    edits: {
      ...change(
        "Piece",
        /this.acted = false;\s+\}/,
        "this.acted = false; console.log(this.kind()); }\n\nprotected abstract kind(): string;",
      ),
      ...Object.assign(
        {},
        ...["Block", "JMan", "Pillar", "Walker"].map((name) =>
          change(name, /\}\n$/, `\nprotected kind(): string { return "${name}"; } }`),
        ),
      ),
    },
  },
  {
    name: "an import alias",
    edits: change(
      "Walker",
      "const DIRECTIONS = [Direction.Up",
      "import Up = Direction.Up;\nconst DIRECTIONS = [Up",
    ),
  },

  {
    name: "JManGUI imported without the word type",
    edits: Object.fromEntries(
      ["Piece.ts", "JMan.ts", "Walker.ts"].map((file) => [
        file,
        [["import type { JManGUI }", "import { JManGUI }"]],
      ]),
    ),
  },
  {
    name: "other field names, protected and #private",
    edits: {
      "Piece.ts": [
        [/this\.([xy])\b/g, "this.#$1"],
        [/private ([xy]):/g, "#$1:"],
        [/this\.color\b/g, "this.hue"],
        ["private color", "protected hue"],
        [/(this\.|private )acted/g, "$1done"],
      ],
    },
  },
  {
    name: "a constructor that draws its own color",
    edits: {
      "Pillar.ts": [
        [/import type \{ Color.*\n/, ""],
        [/.*@param color.*\n/, ""],
        [", color: Color", ""],
        ["x, y, color)", "x, y, randomColor())"],
      ],
      ...change("JManGUI", "Pillar(x, y, randomColor())", "Pillar(x, y)"),
    },
  },
  {
    name: "a class under another name, as a default export",
    edits: {
      ...change("Block", "export class Block", "export default class Wall"),
      "JManGUI.ts": [
        ["{ Block }", "Wall"],
        ["new Block", "new Wall"],
      ],
    },
  },
  {
    name: "a helper in Piece",
    edits: {
      ...change(
        "Piece",
        /\}\s*$/,
        `
        /**
         * Moves this piece to a square, if that square is free.
         * @param gui - the game whose board this piece is on
         * @param x - the column of the square
         * @param y - the row of the square
         */
        protected enter(gui: JManGUI, x: number, y: number): void { if (gui.isEmpty(x, y)) { ${MOVE} } }
      }`,
      ),
      ...change("Walker", /if \(gui.isEmpty[^}]*\}/, "this.enter(gui, x, y);"),
    },
  },
  {
    name: "tables for the steps and the captures",
    edits: {
      ...change(
        "squares",
        /switch[^]*/,
        `const steps = { [Direction.Up]: [0, -1], [Direction.Down]: [0, 1], [Direction.Left]: [-1, 0], [Direction.Right]: [1, 0] };
        const [dx, dy] = steps[direction]; return { x: x + dx, y: y + dy }; }`,
      ),
      ...rewrite(
        "JMan",
        "canCapture",
        "return PLAY_COLORS[(PLAY_COLORS.indexOf(this.getColor()) + 2) % 3] === piece.getColor();",
      ),
    },
  },
  {
    name: "four branches that only compute the target square",
    edits: {
      "Walker.ts": [
        [/(import \{ (Direction|neighbor) \}|const DIRECTIONS).*\n/g, ""],
        [
          /const direction = .*\n.*/,
          `let x = this.getX(); let y = this.getY(); const way = Piece.rand(1, 4);
      if (way === 1) { x++; } else if (way === 2) { y++; } else if (way === 3) { x--; } else { y--; }`,
        ],
      ],
    },
  },
  {
    name: "blocks refused by type",
    edits: change(
      "JMan",
      "const mine",
      "if (piece.getType() === Piece.BLOCK) { return false; }\n$&",
    ),
  },
  {
    name: "blocks refused by instanceof",
    edits: {
      "JMan.ts": [
        [/^/, 'import { Block } from "./Block";\n'],
        body(
          "canCapture",
          `if (piece instanceof Block) { return false; }
      return (PLAY_COLORS.indexOf(piece.getColor()) + 1) % 3 === PLAY_COLORS.indexOf(this.getColor());`,
        ),
      ],
    },
  },
  {
    name: "recoloring after the move",
    edits: rewrite(
      "JMan",
      "moveTo",
      `const color = gui.pieceAt(x, y)?.getColor() ?? this.getColor(); ${MOVE} this.setColor(color);`,
    ),
  },
  {
    name: "recoloring inside the capture helper",
    edits: {
      "JMan.ts": [
        body("moveTo", MOVE),
        [
          /return \(\n([^]*?)\);\n {2}\}/,
          "const isPrey = $1;\nif (isPrey) { this.setColor(theirs); } return isPrey; }",
        ],
      ],
    },
  },
  {
    name: "pieces that check and set their own acted flag",
    edits: Object.fromEntries(
      ["JMan.ts", "Walker.ts", "Pillar.ts"].map((file) => [
        file,
        [["act(gui: JManGUI): void {", "$& if (this.hasActed()) { return; } this.setActed(true);"]],
      ]),
    ),
  },
  {
    name: "redundant bounds checks",
    edits: {
      ...change(
        "Walker",
        "gui.isEmpty(x, y)",
        "x >= 0 && y >= 0 && x < gui.getWidth() && y < gui.getHeight() && $&",
      ),
      ...change("JMan", ENTERS, "gui.isOnBoard(x, y) && ($&)"),
      ...change(
        "JManGUI",
        "!this.isEmpty(x, y)",
        "!this.isOnBoard(x, y) || this.board[x][y] !== null",
      ),
    },
  },
  {
    name: "other toString wordings",
    edits: {
      ...rewrite("Block", "toString", 'return "BLOCK[" + this.getX() + "," + this.getY() + "]";'),
      ...rewrite(
        "Pillar",
        "toString",
        "return `row ${this.getY()}, column ${this.getX()}: a Pillar, not a walker`;",
      ),
      ...rewrite("Walker", "toString", "return `Walker@${this.getX()}-${this.getY()}.`;"),
    },
  },
  {
    name: "leftover TODO comments and debug output",
    edits: {
      ...change(
        "Walker",
        "const direction",
        '// TODO (step 4)\nconsole.log("walking", this.toString());\n$&',
      ),
      ...change("JMan", "const occupant", "console.log(x, y); // TODO (step 4)\n$&"),
    },
  },
];

export const ruleVariations: Case[] = [...drawVariations, ...shapes];
