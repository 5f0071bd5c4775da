import type { RuleSetting } from "../../../model/variant";

const TEST = `// Checks: player.edge
test.each([
  ["east", 8, 0],
  ["west", 0, 8],
])("on a board 9 wide, moving %s from column %i wraps to column %i", (direction, from, to) => {
  const player = new Player(from, 2, 9, 6);
  player.move(direction);
  expect(player.getX()).toBe(to);
  expect(player.getY()).toBe(2);
});

`;

/** `rule` is true if the player wraps around the east and west edges. */
export const edges: RuleSetting<boolean> = {
  checks: ["player.edge"],
  values: {
    stop: { rule: false, says: "The player's step off the board does nothing." },
    wrap: {
      rule: true,
      says: "The player's step off the east or west edge leads to the opposite edge.",
      edits: {
        "starter/robots/HANDOUT.md": [
          [
            "Goes one square that way, or does nothing if that would leave the board.",
            "Goes one square that way. The paragraph below says what an edge does.",
          ],
          [
            /(?=### Robot\n)/,
            "The player **wraps around** the sides: a step off the east edge leads to x = 0, and a step off the west edge to x = width − 1, in the same row. A step off the north or south edge does nothing. Robots never cross an edge, even if that way to the player would be shorter.\n\n",
          ],
          ["stops at the edges", "wraps around the sides, stops at the bottom"],
        ],
        "starter/robots/view/legend.ts": [
          [
            "bullets(\n",
            'bullets(\n      "A step off the east or west edge takes you to the opposite edge. Robots cannot do that.",\n',
          ],
        ],
        "starter/robots/steps/1-player.test.ts": [
          ['  ["east", 8, 2],\n  ["west", 0, 2],\n', ""],
          [/(?=\/\/ Checks: .*\ntest\("each call of hit)/, TEST],
        ],
        "starter/robots/steps/my.test.ts": [
          ["the player cannot go east", "the player ends where it began"],
        ],
        "solution/robots/src/Player.ts": [
          [
            "Moves the player one square, or does nothing if that step would leave the board.",
            "Moves the player one square. A step off the east or west edge leads to the opposite edge, and a\n   * step off the north or south edge does nothing.",
          ],
          ["x >= 0 && x < this.width && ", ""],
          ["      this.x = x;", "      this.x = (x + this.width) % this.width;"],
        ],
      },
    },
  },
};
