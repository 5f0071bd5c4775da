// Mistakes in what a piece does in its turn.
import type { Mistake } from "../../../dev/audit/cases";
import { body, change, ENTERS, NO_DIRECTIONS, RESTS, rewrite, STEP, WAY } from "./edits";
import { DESIGN_CHECKS } from "./subjects";

const walkers: Mistake[] = [
  {
    name: "a walker erases pieces",
    edits: change("Walker", "gui.isEmpty", "gui.isOnBoard"),
    fails: ["walker.occupied"],
    says: /removes whatever is in the way/,
  },
  {
    name: "a walker crashes at an edge",
    edits: change("Walker", "gui.isEmpty(x, y)", "gui.pieceAt(x, y) === null"),
    fails: ["walker.edge"],
    isUnplayable: true,
    says: /Is that square on the board/,
  },
  {
    name: "a walker retries when it is blocked",
    edits: rewrite(
      "Walker",
      "act",
      `if (${RESTS}) { return; }
      const free = DIRECTIONS.map((way) => neighbor(this.getX(), this.getY(), way)).filter(({ x, y }) => gui.isEmpty(x, y));
      if (free.length > 0) {
        const { x, y } = free[Piece.rand(0, free.length - 1)];
        gui.move(this.getX(), this.getY(), x, y);
      }`,
    ),
    fails: ["walker.retry"],
    says: /give up if that way is blocked/,
  },
  {
    name: "a walker moves diagonally",
    edits: {
      "Walker.ts": [
        NO_DIRECTIONS,
        [/import \{ (Direction|neighbor) \}.*\n/g, ""],
        [
          /const direction = .*\n.*/,
          "const x = this.getX() + Piece.rand(-1, 1);\nconst y = this.getY() + Piece.rand(-1, 1);",
        ],
      ],
    },
    fails: ["walker.step"],
    blocks: ["walker.retry"],
    says: /exactly one of x and y/,
  },
  {
    name: "a walker uses setX and setY to move",
    edits: change("Walker", /gui.move.*/, "this.setX(x); this.setY(y);"),
    fails: ["walker.step"],
    blocks: ["walker.directions", "walker.occupied", "walker.retry"],
    says: /board does not know/,
  },
  {
    name: "a walker assumes a 20 by 20 board",
    edits: change(
      "Walker",
      "gui.isEmpty(x, y)",
      "x >= 0 && x < 20 && y >= 0 && y < 20 && gui.pieceAt(x, y) === null",
    ),
    fails: ["walker.edge"],
    says: /any size/,
  },
  {
    name: "a walker keeps within 20 by 20 on a larger board",
    edits: change("Walker", "gui.isEmpty(x, y)", "x < 20 && y < 20 && gui.isEmpty(x, y)"),
    fails: ["walker.edge"],
    says: /any size/,
  },
  {
    name: "a walker steps twice",
    edits: rewrite(
      "Walker",
      "act",
      `if (${RESTS}) { return; }
      const direction = DIRECTIONS[${WAY}];
      for (let step = 0; step < 2; step++) { ${STEP} }`,
    ),
    fails: ["walker.step"],
    blocks: ["walker.retry"],
    says: /only once in a turn/,
  },
  {
    name: "a walker's act is unfinished",
    edits: { "Walker.ts": [NO_DIRECTIONS, body("act", "// TODO")] },
    fails: ["walker.step"],
    blocks: [
      "walker.directions",
      "walker.odds",
      "walker.edge",
      "walker.occupied",
      "walker.retry",
      "walker.rounds",
      "walker.games",
    ],
    says: /still empty/,
  },
  {
    name: "a pillar's act is unfinished",
    edits: rewrite("Pillar", "act", "// TODO"),
    fails: ["pillar.act"],
    blocks: ["pillar.odds", "pillar.rounds", "pillar.games"],
    says: /still empty/,
  },
];

const jman: Mistake[] = [
  {
    name: "the capture cycle is reversed",
    edits: {
      "JMan.ts": [
        ["mine = this", "mine = piece"],
        ["theirs = piece", "theirs = this"],
      ],
    },
    fails: ["jman.capture"],
    says: /wrong way around/,
  },
  {
    name: "the capture test is negated",
    edits: change(
      "JMan",
      "this.canCapture(occupant)",
      "occupant.getType() !== Piece.BLOCK && !this.canCapture(occupant)",
    ),
    fails: ["jman.capture"],
    says: /negated/,
  },
  {
    name: "J*Man captures anything, blocks too",
    edits: rewrite("JMan", "canCapture", "return true;"),
    fails: ["jman.capture", "jman.block"],
    says: /captures everything/,
  },
  {
    name: "J*Man captures blocks",
    edits: change("JMan", "(mine === Color.Green", "theirs === Color.White || $&"),
    fails: ["jman.block"],
    says: /white piece/,
  },
  {
    name: "J*Man captures walkers but no pillars",
    edits: change("JMan", "this.canCapture(occupant)", "occupant.getType() === Piece.WALKER && $&"),
    fails: ["jman.capture"],
    says: /walkers and pillars alike/,
  },
  {
    name: "J*Man keeps his color",
    edits: rewrite("JMan", "moveTo", "gui.move(this.getX(), this.getY(), x, y);"),
    fails: ["jman.recolor"],
    says: /keeps his own color/,
  },
  {
    name: "J*Man takes the color of what he cannot capture",
    edits: change(
      "JMan",
      /this.moveTo\(gui, x, y\);\s+\}/,
      "$& else if (occupant !== null && occupant.getType() !== Piece.BLOCK) { this.setColor(occupant.getColor()); }",
    ),
    fails: ["jman.recolor"],
    says: /before he knows/,
  },
  {
    name: "J*Man never enters an empty square",
    edits: change("JMan", ENTERS, "occupant !== null && this.canCapture(occupant)"),
    fails: ["jman.step"],
    isUnplayable: true,
    says: /no piece on the square/,
  },
  {
    name: "J*Man swaps up and down",
    edits: {
      "squares.ts": [
        ["y: y - 1", "y: 1 + y"],
        ["y: y + 1", "y: y - 1"],
      ],
    },
    fails: ["jman.step"],
    says: /y grows downward/,
  },
  {
    name: "J*Man crashes at an edge",
    edits: change("JMan", ENTERS, "occupant === null || this.canCapture(occupant)"),
    fails: ["jman.edge"],
    isUnplayable: true,
    says: /Is that square on the board/,
  },
  {
    name: "J*Man crashes on bumping a block",
    edits: rewrite(
      "JMan",
      "canCapture",
      `const hunters: Record<string, Color[]> = { red: [Color.Green], yellow: [Color.Red], green: [Color.Yellow] };
      return hunters[piece.getColor()].includes(this.getColor());`,
    ),
    fails: ["jman.block"],
    isUnplayable: true,
    says: /white piece/,
  },
  {
    name: "J*Man assumes a 20 by 20 board",
    edits: change(
      "JMan",
      ENTERS,
      "x >= 0 && x < 20 && y >= 0 && y < 20 && (occupant === null || this.canCapture(occupant))",
    ),
    fails: ["jman.edge"],
    says: /any size/,
  },
  {
    name: "J*Man uses setX and setY to move",
    edits: change("JMan", /gui.move.*/, "this.setX(x); this.setY(y);"),
    fails: ["jman.step"],
    isUnplayable: true,
    says: /Which method updates both/,
  },
  {
    name: "J*Man's act is unfinished",
    edits: rewrite("JMan", "act", "// TODO"),
    fails: ["jman.step"],
    blocks: [
      ...DESIGN_CHECKS,
      "jman.edge",
      "jman.block",
      "jman.capture",
      "jman.recolor",
      "jman.games",
    ],
    isUnplayable: true,
    says: /still empty/,
  },
];

export const actMistakes: Mistake[] = [...walkers, ...jman];
