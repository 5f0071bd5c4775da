// Correct ways to draw the random numbers.
import type { Case } from "../../../dev/audit/cases";
import { ACTS, body, change, PILLAR_COLORS, RESTS, rewrite, STEP, WAY } from "./edits";

export const drawVariations: Case[] = [
  {
    name: "one draw of twelve for a walker, and of nine for a pillar",
    edits: {
      ...rewrite(
        "Walker",
        "act",
        `const draw = Piece.rand(0, 11);
        if (draw >= DIRECTIONS.length) { return; }
        const direction = DIRECTIONS[draw]; ${STEP}`,
      ),
      "Pillar.ts": [
        PILLAR_COLORS,
        body(
          "act",
          "const draw = Piece.rand(1, 9); if (draw > 6) { this.setColor(PLAY_COLORS[draw - 7]); }",
        ),
      ],
    },
  },
  {
    name: "the acting third in the middle, with ranges from 0",
    edits: {
      ...change("Walker", RESTS, "Piece.rand(0, 2) !== 1"),
      ...change("Pillar", ACTS, "Piece.rand(0, 2) === 1"),
    },
  },
  {
    name: "the acting third high, with ranges from 1",
    edits: {
      "Walker.ts": [
        [RESTS, "Piece.rand(1, 3) < 3"],
        [WAY, "Piece.rand(1, 4) - 1"],
      ],
      ...change("Pillar", ACTS, "Piece.rand(1, 6) > 4"),
    },
  },
  {
    name: "33 draws in 100 act",
    edits: {
      ...change("Walker", RESTS, "Piece.rand(1, 100) > 33"),
      ...change("Pillar", ACTS, "Piece.rand(0, 99) < 33"),
    },
  },
  {
    name: "directions and colors drawn in another order",
    edits: {
      ...change("Walker", `[${WAY}]`, "[(Piece.rand(0, 3) * 3 + 2) % 4]"),
      ...change("colors", "Piece.rand(0, PLAY_COLORS.length - 1)", "2 - Piece.rand(0, 2)"),
    },
  },
  {
    name: "the choice drawn before the gate",
    edits: {
      ...rewrite(
        "Walker",
        "act",
        `const direction = DIRECTIONS[${WAY}]; if (${RESTS}) { return; } ${STEP}`,
      ),
      ...rewrite(
        "Pillar",
        "act",
        `const color = randomColor(); if (${ACTS}) { this.setColor(color); }`,
      ),
    },
  },
  {
    name: "a draw for the axis and one for the sign",
    edits: change("Walker", WAY, "2 * Piece.rand(0, 1) + Piece.rand(0, 1)"),
  },
  {
    name: "a new draw in each branch, with the right odds",
    edits: change(
      "Walker",
      WAY,
      "Piece.rand(1, 4) === 1 ? 0 : Piece.rand(1, 3) === 1 ? 1 : Piece.rand(2, 3)",
    ),
  },
  {
    name: "a redraw loop",
    edits: change(
      "Walker",
      /const direction = .*/,
      `let dx = 0; let dy = 0;
      while (Math.abs(dx) + Math.abs(dy) !== 1) { dx = Piece.rand(-1, 1); dy = Piece.rand(-1, 1); }
      const direction = DIRECTIONS[dx === 0 ? (dy + 1) / 2 : (dx + 5) / 2];`,
    ),
  },
  {
    name: "drawing ahead for the next turn",
    edits: {
      "Walker.ts": [
        ["extends Piece {", "$&\nprivate next = Piece.rand(1, 3);\n"],
        [`if (${RESTS})`, "const now = this.next; this.next = Piece.rand(1, 3); if (now !== 1)"],
      ],
      "Pillar.ts": [
        ["extends Piece {", "$&\nprivate next = randomColor();\n"],
        ["this.setColor(randomColor());", "this.setColor(this.next); this.next = randomColor();"],
      ],
    },
  },
  {
    name: "a pillar that draws one of the other colors two times in nine",
    edits: {
      "Pillar.ts": [
        PILLAR_COLORS,
        body(
          "act",
          `const others = PLAY_COLORS.filter((color) => color !== this.getColor());
      if (Piece.rand(1, 9) <= 2) { this.setColor(others[Piece.rand(0, 1)]); }`,
        ),
      ],
    },
  },
];
