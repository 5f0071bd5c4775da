// Mistakes that show only for some colors, boards or pasts, or that hide behind another check.
import type { Mistake } from "../../../dev/audit/cases";
import { ACTS, change, PILLAR_COLORS, RESTS, rewrite } from "./edits";

const TARGET = "neighbor(this.getX(), this.getY(), direction)";

export const rareMistakes: Mistake[] = [
  {
    name: "a walker keeps its first square",
    edits: {
      "Walker.ts": [
        ["extends Piece {", "$&\nprivate readonly home = [this.getX(), this.getY()];"],
        [/(neighbor|move)\(this.getX\(\), this.getY\(\)/g, "$1(this.home[0], this.home[1]"],
      ],
    },
    fails: ["walker.step"],
    blocks: ["walker.rounds"],
    isUnplayable: true,
    says: /own copy of its position/,
  },
  {
    name: "a green walker never moves",
    edits: change("Walker", RESTS, `this.getColorWord() === "Green" || ${RESTS}`),
    fails: ["walker.step"],
    says: /stands still when it is green/,
  },
  {
    name: "a walker takes the board for 20 wide",
    edits: change(
      "Walker",
      `const { x, y } = ${TARGET};`,
      `const { x: to, y } = ${TARGET}; const x = to < gui.getWidth() ? to : 19;`,
    ),
    fails: ["walker.edge"],
    says: /fixed size/,
  },
  {
    name: "a walker that is blocked below goes right",
    edits: change(
      "Walker",
      TARGET,
      `neighbor(this.getX(), this.getY(), direction === Direction.Down && gui.pieceAt(this.getX(), this.getY() + 1) ? Direction.Right : direction)`,
    ),
    fails: ["walker.retry"],
    says: /give up if that way is blocked/,
  },
  {
    name: "a walker gives up once it is blocked",
    edits: {
      "Walker.ts": [
        ["extends Piece {", "$&\nprivate isStuck = false;\n"],
        ["if (gui.isEmpty(x, y))", "this.isStuck ||= !gui.isEmpty(x, y); if (!this.isStuck)"],
      ],
    },
    fails: ["walker.rounds"],
    says: /After a step that was blocked/,
  },
  {
    name: "a pillar always picks red",
    edits: { "Pillar.ts": [PILLAR_COLORS, ["randomColor()", "PLAY_COLORS[0]"]] },
    fails: ["pillar.odds"],
    says: /never turns green or yellow/,
  },
  {
    name: "a pillar acts three times in ten",
    edits: change("Pillar", ACTS, "Piece.rand(1, 10) <= 3"),
    fails: ["pillar.odds"],
    says: /one time in three/,
  },
  {
    name: "a walker draws for each way until one is drawn and free",
    edits: rewrite(
      "Walker",
      "act",
      `if (${RESTS}) { return; }
      const to = DIRECTIONS.map((way) => neighbor(this.getX(), this.getY(), way))
        .find(({ x, y }, index) => Piece.rand(0, 3) === index && gui.isEmpty(x, y));
      if (to) { gui.move(this.getX(), this.getY(), to.x, to.y); }`,
    ),
    fails: ["walker.directions", "walker.retry"],
    says: /Draw once/,
  },
  {
    name: "white has no word, and J*Man captures by words",
    edits: {
      ...change("Piece", 'return "White"', 'return ""'),
      ...rewrite(
        "JMan",
        "canCapture",
        "return /^(GreenRed|RedYellow|YellowGreen)$/.test(this.getColorWord() + piece.getColorWord());",
      ),
    },
    fails: ["piece.colorWord"],
    says: /white have a word/,
  },
  {
    name: "putNew swaps walkers and pillars",
    edits: change(
      "JManGUI",
      /case Piece.WALKER:([^]*?)case Piece.PILLAR:/,
      "case Piece.PILLAR:$1case Piece.WALKER:",
    ),
    fails: ["putNew.pillar", "putNew.walker"],
    says: /cases swapped/,
  },
  {
    name: "hasActed is always true",
    edits: change("Piece", "return this.acted;", "return this.acted || true;"),
    fails: ["piece.acted"],
    isUnplayable: true,
    says: /hasActed ignores setActed/,
  },
];
