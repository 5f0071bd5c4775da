import type { Edit, RuleSetting } from "../../../model/variant";

const SECTION = `### Edges

The board wraps around, for J\\*Man and for walkers. A step off one edge leads to the opposite edge: on a board 20 wide, an x of -1 becomes 19, and an x of 20 becomes 0. The same goes for y, and the two wrap separately. What happens next depends on that square, as for any other step. On a board only one square wide or high, a step may lead back to the piece's own square, and then does nothing.

The methods of \`JManGUI\` do not wrap for you, but \`getWidth\` and \`getHeight\` give the board's size.

`;

const TESTS = `test("J*Man steps off an edge onto the opposite one, and stops at a block", () => {
  const gui = emptyGame(4, 3);
  const jman = pieceOn(gui, 0, 0);
  put(gui, Piece.BLOCK, 3, 0);
  gui.actionPerformed(Direction.Left);
  expect(squareOf(jman)).toBe("(0, 0)");
  gui.actionPerformed(Direction.Up);
  expect(squareOf(jman)).toBe("(0, 2)");
  gui.actionPerformed(Direction.Left);
  expect(squareOf(jman)).toBe("(3, 2)");
});

// Checks: walker.edge
test("a walker steps off the right edge onto the left one", () => {
  const gui = emptyGame(4, 5);
  const walker = put(gui, Piece.WALKER, 3, 2);
  for (let i = 0; i < 500 && walker.getX() !== 0; i++) {
    gui.move(walker.getX(), walker.getY(), 3, 2);
    giveTurn(gui, walker);
  }
  expect(walker.getX()).toBe(0);
});
`;

const WRAPPED = `
/**
 * Brings a square that is just off the board in at the opposite edge.
 * @param gui - the game whose board it is
 * @param square - a square on the board, or one step off it
 * @returns a square on the board
 */
export function wrapped(gui: JManGUI, square: Square): Square {
  const width = gui.getWidth();
  const height = gui.getHeight();
  return { x: (square.x + width) % width, y: (square.y + height) % height };
}
`;

const SPEC: Edit = [
  "A step off the board, or onto any other piece, does nothing.",
  "A step onto any other piece does nothing. A step off one edge leads to the opposite one.",
];
const WRAP_THE_STEP: Edit[] = [
  [' } from "./squares"', ', wrapped } from "./squares"'],
  [/const \{ x, y \} = (.*)/, "const ahead = $1\n    const { x, y } = wrapped(gui, ahead);"],
];

/** `rule` is true if the board wraps around. */
export const edges: RuleSetting<boolean> = {
  checks: ["jman.edge", "walker.edge"],
  values: {
    stop: { rule: false, says: "A step off the board does nothing." },
    wrap: {
      rule: true,
      says: "A step off one edge leads to the opposite edge.",
      edits: {
        "starter/jman/HANDOUT.md": [
          [
            "A step off the board, or onto any piece that he cannot capture,",
            "A step onto any piece that he cannot capture",
          ],
          ["is off the board or holds any piece", "holds any piece"],
          [/(?=### Odds)/, SECTION],
        ],
        "starter/jman/src/JMan.ts": [SPEC],
        "starter/jman/view/legend.ts": [
          ["A step off the board or onto", "A step onto"],
          [
            '"For another board',
            '"A step off one edge leads to the opposite edge, for walkers too.",\n      "For another board',
          ],
        ],
        "starter/jman/view/outlook.ts": [
          ["x: from.x + offset,", "x: (from.x + offset + width) % width,"],
          ["y: from.y + offset ", "y: (from.y + offset + height) % height "],
          [/const inside = .*\n +if \(inside && /, "if ("],
        ],
        "starter/jman/view/live-game.ts": [
          [
            "    this.wayWasFree = jman",
            "    const { width, height } = this.before;\n    this.wayWasFree = jman",
          ],
          [
            "jman.x + x, jman.y + y",
            "(jman.x + x + width) % width, (jman.y + y + height) % height",
          ],
        ],
        "starter/jman/steps/4-act.test.ts": [
          ["between J*Man, a block and the edges", "with no free square to step to"],
          [/test\("J\*Man stops at an edge[^]*?\n\}\);\n/, TESTS],
        ],
        "solution/jman/src/squares.ts": [
          ['"./Direction";\n', '"./Direction";\nimport type { JManGUI } from "./JManGUI";\n'],
          [/$/, WRAPPED],
        ],
        "solution/jman/src/JMan.ts": [
          SPEC,
          ...WRAP_THE_STEP,
          [
            "gui.isEmpty(x, y) || (occupant !== null && this.canCapture(occupant))",
            "occupant === null || this.canCapture(occupant)",
          ],
        ],
        "solution/jman/src/Walker.ts": [
          [
            "is taken or off the board. Otherwise does nothing.",
            "is taken. Otherwise does nothing. A step off one edge leads to the\n   * opposite one.",
          ],
          ...WRAP_THE_STEP,
        ],
      },
    },
  },
};
