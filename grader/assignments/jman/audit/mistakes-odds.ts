// Mistakes in the random draws.
import type { Mistake } from "../../../dev/audit/cases";
import { ACTS, change, NO_DIRECTIONS, PILLAR_COLORS, RESTS, rewrite, WAY } from "./edits";

export const oddsMistakes: Mistake[] = [
  {
    name: "a walker acts always",
    edits: change("Walker", /if \(Piece.rand.*\s+return;\s+\}/, ""),
    fails: ["walker.odds"],
    says: /should do nothing/,
  },
  {
    name: "a walker acts half the time",
    edits: change("Walker", RESTS, "Piece.rand(0, 1) !== 1"),
    fails: ["walker.odds"],
    says: /50%[^]*includes both ends/,
  },
  {
    name: "a walker acts one time in four",
    edits: change("Walker", RESTS, "Piece.rand(0, 3) !== 1"),
    fails: ["walker.odds"],
    says: /25%[^]*includes both ends/,
  },
  {
    name: "a walker draws 0..2 for four directions",
    edits: change("Walker", WAY, "Piece.rand(0, 2)"),
    fails: ["walker.directions"],
    says: /never goes right/,
  },
  {
    name: "a walker draws 1..4 for the directions 0..3",
    edits: change(
      "Walker",
      /const direction = .*/,
      `const way = Piece.rand(1, 4);
      if (way >= DIRECTIONS.length) { return; }
      const direction = DIRECTIONS[way];`,
    ),
    fails: ["walker.directions"],
    says: /never goes up/,
  },
  {
    name: "a walker draws 1..4 and runs past its list",
    edits: change("Walker", WAY, "Piece.rand(1, 4)"),
    fails: ["walker.step"],
    blocks: ["walker.edge"],
    isUnplayable: true,
    says: /stand for a direction/,
  },
  {
    name: "a walker draws anew in each else if",
    edits: {
      "Walker.ts": [
        NO_DIRECTIONS,
        [
          /const direction = .*/,
          `let direction: Direction;
      if (Piece.rand(0, 3) === 0) { direction = Direction.Up; }
      else if (Piece.rand(0, 3) === 1) { direction = Direction.Down; }
      else if (Piece.rand(0, 3) === 2) { direction = Direction.Left; }
      else if (Piece.rand(0, 3) === 3) { direction = Direction.Right; }
      else { return; }`,
        ],
      ],
    },
    fails: ["walker.directions"],
    says: /Draw once/,
  },
  {
    name: "a walker only ever goes up",
    edits: change("Walker", WAY, "0"),
    fails: ["walker.directions"],
    blocks: ["walker.retry"],
    says: /only ever goes up/,
  },
  {
    name: "a walker keeps its first direction",
    edits: {
      "Walker.ts": [
        [WAY, "this.way"],
        ["extends Piece {", "$&\nprivate readonly way = Piece.rand(0, 3);\n"],
      ],
    },
    fails: ["walker.rounds"],
    says: /remember what it drew/,
  },
  {
    name: "a pillar acts always",
    edits: rewrite("Pillar", "act", "this.setColor(randomColor());"),
    fails: ["pillar.odds"],
    says: /should do nothing/,
  },
  {
    name: "a pillar acts half the time",
    edits: change("Pillar", ACTS, "Piece.rand(0, 1) === 1"),
    fails: ["pillar.odds"],
    says: /one time in two/,
  },
  {
    name: "a pillar never turns green",
    edits: { "Pillar.ts": [PILLAR_COLORS, ["randomColor()", "PLAY_COLORS[2 * Piece.rand(0, 1)]"]] },
    fails: ["pillar.odds"],
    says: /never turns green/,
  },
  {
    name: "a pillar avoids its own color",
    edits: {
      "Pillar.ts": [
        PILLAR_COLORS,
        [
          "randomColor()",
          "PLAY_COLORS.filter((color) => color !== this.getColor())[Piece.rand(0, 1)]",
        ],
      ],
    },
    fails: ["pillar.odds"],
    says: /avoid the color that it has/,
  },
  {
    name: "a pillar may pick white",
    edits: {
      "Pillar.ts": [
        ["import type { Color }", "import { Color }"],
        [/import \{ randomColor.*\n/, ""],
        ["randomColor()", "Object.values(Color)[Piece.rand(0, 3)]"],
      ],
    },
    fails: ["pillar.act"],
    says: /name a color/,
  },
  ...(
    [
      ["Pillar", ACTS, "=== 0", ["rounds", "games"]],
      ["Walker", RESTS, "!== 0", ["edge", "occupied", "retry", "rounds", "games"]],
    ] as const
  ).map(([name, draw, test, blocks]): Mistake => ({
    name: `a ${name.toLowerCase()} counts to three`,
    edits: {
      [`${name}.ts`]: [
        ["extends Piece {", "$&\nprivate turns = 0;\n"],
        [draw, `++this.turns % 3 ${test}`],
      ],
    },
    fails: [`${name.toLowerCase()}.odds`],
    blocks: blocks.map((id) => `${name.toLowerCase()}.${id}`),
    says: /count its turns/,
  })),
  {
    name: "a pillar draws a fourth color",
    edits: { "Pillar.ts": [PILLAR_COLORS, ["randomColor()", "PLAY_COLORS[Piece.rand(0, 3)]"]] },
    fails: ["pillar.act"],
    says: /name a color/,
  },
];
