import type { RuleSetting } from "../../../model/variant";

const TEST = `test("a turn without a move uses one unit of fuel too", () => {
  const robot = new Robot(0, 5, 49, new Player(11, 5, 12, 12), 0);
  robot.move();
  robot.move();
  expectNumbers(robot.toString(), [47]);
});
`;

/** `rule` is true if a turn without a move uses fuel. */
export const fuel: RuleSetting<boolean> = {
  checks: ["robot.hesitate"],
  values: {
    "per-move": { rule: false, says: "A robot uses one unit of fuel for each move." },
    "per-turn": {
      rule: true,
      says: "A robot with fuel uses one unit in each turn, moved or not.",
      edits: {
        "starter/robots/HANDOUT.md": [
          [
            "A move uses one unit of fuel. No move, no fuel used.",
            "A robot that has fuel uses one unit in every turn, **even if it does not move**.",
          ],
          [/If a robot starts its turn on the player's square.*\n\n/, ""],
        ],
        "starter/robots/view/legend.ts": [
          ["Each move costs", "Each turn costs"],
          ["and saves its fuel on the others", "but uses fuel on the others too"],
        ],
        "starter/robots/steps/3-probability.test.ts": [
          ["{ expectOdds,", "{ expectNumbers, expectOdds,"],
          [/test\("a turn without a move[^]*/, TEST],
        ],
        "solution/robots/src/Robot.ts": [
          ["number of moves that it can make", "number of turns in which it can move"],
          [
            ", and it burns one unit of fuel. Moved or not,",
            ". It burns one unit of fuel even if it hesitates.\n   * Moved or not,",
          ],
          ["\n   * a robot that is then", " a robot that is then"],
          // The lines of the move go one level deeper.
          [/(?<=this\.fuel > 0 &&[^]*)\n(?=.*\n[^]*this\.fuel--)/g, "\n  "],
          [/if \(this\.fuel > 0 && (.*)/, "if (this.fuel > 0) {\n      if ($1"],
          ["this.fuel--;", "}\n      this.fuel--;"],
        ],
      },
    },
  },
};
