import type { RuleSetting } from "../../../model/variant";
import { STEPS, type Square } from "../boards";

const DIAGONAL_NEIGHBORS = `
/**
 * Lists the squares that touch a square at its corners.
 * @param x - its column
 * @param y - its row
 * @returns all four; some may be off the board
 */
export function diagonalNeighbors(x: number, y: number): Square[] {
  return [
    { x: x - 1, y: y - 1 },
    { x: x + 1, y: y - 1 },
    { x: x - 1, y: y + 1 },
    { x: x + 1, y: y + 1 },
  ];
}
`;

/** `rule` holds the steps that a walker picks from, by name. Each is equally likely. */
export const walkerSteps: RuleSetting<Record<string, Square>> = {
  checks: ["walker.step"],
  values: {
    straight: { rule: STEPS, says: "A walker steps up, down, left or right." },
    diagonal: {
      rule: {
        "up-left": [-1, -1],
        "up-right": [1, -1],
        "down-left": [-1, 1],
        "down-right": [1, 1],
      },
      says: "A walker steps to one of its four diagonal neighbors.",
      edits: {
        "starter/jman/HANDOUT.md": [
          [
            "one step up, down, left or right, each equally likely.",
            "one **diagonal** step: up-left, up-right, down-left or down-right, each equally likely. Only the square that it steps to matters, and not those that it passes between.",
          ],
        ],
        "starter/jman/view/legend.ts": [["a random step", "a random diagonal step"]],
        "starter/jman/view/outlook.ts": [
          ["it can turn any color.", "it can turn any color. A walker can slip through a wall."],
          [
            'area.has(key(piece)) && (piece.kind === "pillar" || piece.hue === PREY.get(jman.hue))',
            'piece.kind === "pillar" ? area.has(key(piece)) : piece.hue === PREY.get(jman.hue)',
          ],
        ],
        "starter/jman/steps/4-act.test.ts": [
          [
            /const targets = .*/,
            'const targets = {\n    "up-left": "(1, 1)",\n    "up-right": "(3, 1)",\n    "down-left": "(1, 3)",\n    "down-right": "(3, 3)",\n  };',
          ],
          [
            "emptyGame(3, 1);\n  const walker = put(gui, Piece.WALKER, 1, 0);\n  put(gui, Piece.BLOCK, 2, 0);",
            "emptyGame(3, 2);\n  const walker = put(gui, Piece.WALKER, 1, 1);\n  put(gui, Piece.BLOCK, 2, 0);",
          ],
          ['toBe("(1, 0)");\n  }', 'toBe("(1, 1)");\n  }'],
        ],
        "solution/jman/src/squares.ts": [[/$/, DIAGONAL_NEIGHBORS]],
        "solution/jman/src/Walker.ts": [
          [/import \{ Direction .*\n/, ""],
          [/const DIRECTIONS .*\n\n/, ""],
          ["{ neighbor }", "{ diagonalNeighbors }"],
          ["one step up, down, left or right, each", "one of the four diagonal steps, each"],
          [
            /const direction = .*\n.*/,
            "const choices = diagonalNeighbors(this.getX(), this.getY());\n    const { x, y } = choices[Piece.rand(0, choices.length - 1)];",
          ],
        ],
      },
    },
  },
};
