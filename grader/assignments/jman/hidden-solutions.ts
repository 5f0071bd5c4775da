// The solutions on which a student's own tests run, as edits of the reference solution.
import { first, type FaultySolution, type HiddenSolutions } from "../../judging/own-tests/hidden";
import type { Edit } from "../../model/variant";
import { RULES } from "./rules";

/** Before a walker looks at the square (x, y) that it has chosen. */
const beforeStep = (code: string): Edit => ["if (gui.isEmpty(x, y)) {", `${code}\n$&`];
const STEP = "gui.move(this.getX(), this.getY(), x, y)";

const capturing: FaultySolution[] = [
  {
    name: "J*Man captures his own color too",
    check: "jman.capture",
    about: "which colors J*Man captures",
    edits: {
      "JMan.ts": [
        first("canCapture", "if (piece.getColor() === this.getColor() && ON) return true;"),
      ],
    },
  },
  {
    name: "yellow J*Man captures nothing",
    check: "jman.capture",
    about: "which colors J*Man captures",
    edits: {
      "JMan.ts": [first("canCapture", "if (this.getColor() === Color.Yellow && ON) return false;")],
    },
  },
  {
    name: "J*Man captures no walker",
    check: "jman.capture",
    about: "which kinds of piece J*Man captures",
    edits: {
      "JMan.ts": [first("canCapture", "if (piece.getType() === Piece.WALKER && ON) return false;")],
    },
  },
  {
    name: "yellow J*Man captures blocks, by a last `else`",
    check: "jman.block",
    about: "that a block can never be captured",
    edits: {
      "JMan.ts": [
        first(
          "canCapture",
          "if (piece.getType() === Piece.BLOCK && this.getColor() === Color.Yellow && ON) return true;",
        ),
      ],
    },
  },
  {
    name: "J*Man keeps his color",
    check: "jman.recolor",
    about: "what a capture does to J*Man",
    edits: { "JMan.ts": [["captured !== null", "$& && !ON"]] },
  },
  {
    name: "J*Man minds only the top and left edges",
    check: "jman.edge",
    about: "what J*Man does at an edge",
    edits: {
      "JMan.ts": [
        first(
          "act",
          `const next = neighbor(this.getX(), this.getY(), gui.getNextJManDirection());
          if ((next.x >= gui.getWidth() || next.y >= gui.getHeight()) && ON) {
            return gui.move(this.getX(), this.getY(), next.x, next.y);
          }`,
        ),
      ],
    },
  },
];

const others: FaultySolution[] = [
  {
    name: "a walker steps onto pillars and other walkers",
    check: "walker.occupied",
    about: "which squares a walker may step to",
    edits: {
      "Walker.ts": [
        beforeStep(`const type = gui.pieceAt(x, y)?.getType();
          if ((type === Piece.PILLAR || type === Piece.WALKER) && ON) return ${STEP};`),
      ],
    },
  },
  {
    name: "a walker that is blocked tries another way",
    check: "walker.retry",
    about: "what a walker does when its step is blocked",
    edits: {
      "Walker.ts": [
        beforeStep(`if (!gui.isEmpty(x, y) && ON) {
          const free = ${JSON.stringify(Object.values(RULES.walkerSteps))}
            .map(([dx, dy]) => ({ x: this.getX() + dx, y: this.getY() + dy }))
            .filter(({ x, y }) => gui.isEmpty(x, y));
          for (const { x, y } of free.splice(Piece.rand(0, free.length - 1), 1)) ${STEP};
          return;
        }`),
      ],
    },
  },
  {
    name: "a walker picks a new color when it steps",
    check: "walker.step",
    about: "a walker's color",
    edits: {
      "Walker.ts": [
        [/^/, 'import { randomColor } from "./colors";\n'],
        ["if (gui.isEmpty(x, y)) {", "$& if (ON) this.setColor(randomColor());"],
      ],
    },
  },
  {
    name: "a pillar never picks the color that it has",
    check: "pillar.odds",
    about: "how often a pillar changes color",
    edits: {
      "Pillar.ts": [
        [
          "this.setColor(randomColor());",
          "const old = this.getColor(); do { $& } while (this.getColor() === old && ON);",
        ],
      ],
    },
  },
  {
    name: "a walker's toString shows where it began",
    check: "walker.toString",
    about: "what a piece's toString shows",
    edits: {
      "Walker.ts": [
        ["extends Piece {", "$&\n  private start = [this.getX(), this.getY()];"],
        first(
          "toString",
          `const [x, y] = this.start;
          if ((x !== this.getX() || y !== this.getY()) && ON) return \`\${this.getColorWord()} walker at (\${x}, \${y})\`;`,
        ),
      ],
    },
  },
  {
    name: "getColorWord names the piece's first color",
    check: "piece.colorWord",
    about: "the spec of Piece.getColorWord",
    edits: {
      "Piece.ts": [
        ["private color: Color;", "$&\n  private firstColor: Color;"],
        ["this.type = type;", "$& this.firstColor = color;"],
        [
          "switch (this.color)",
          "switch (this.color !== this.firstColor && ON ? this.firstColor : this.color)",
        ],
      ],
    },
  },
  {
    name: "putNew minds only the left and bottom edges",
    check: "putNew.offBoard",
    about: "when putNew does nothing",
    edits: {
      "JManGUI.ts": [
        [
          "if (!this.isEmpty(x, y)) {",
          "if (!this.isEmpty(x, y) && !((x >= this.getWidth() || y < 0) && ON)) {",
        ],
      ],
    },
  },
];

const mirrored: Edit = [/Piece\.rand\((\w+), ([^()]+)\)/g, "(ON ? $1 + $2 - $& : $&)"];
const reworded = (kind: string): Edit[] => [
  [
    /return `.*\$\{this\.getX\(\)\}.*`;/,
    `if (ON) return \`${kind.toUpperCase()}[row\${this.getY()} col\${this.getX()}]\`; $&`,
  ],
  [/$/, `if (ON) Object.defineProperty(${kind}, "name", { value: "Other" });`],
];

export default {
  correct: [
    {
      differs: "draws its random numbers in another way",
      edits: { "Walker.ts": [mirrored], "Pillar.ts": [mirrored], "colors.ts": [mirrored] },
    },
    {
      differs: "words each toString in another way, and has other names for its classes",
      edits: {
        "Block.ts": reworded("Block"),
        "Pillar.ts": reworded("Pillar"),
        "Walker.ts": reworded("Walker"),
      },
    },
  ],
  faulty: [...capturing, ...others],
} satisfies HiddenSolutions;
