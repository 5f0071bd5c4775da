import type { Choice, RuleSetting } from "../../../model/variant";
import type { Square } from "../scene";

/** A robot's step, given the distance to the player along each axis. */
type Chase = (distance: Square) => Square;

function oneAtATime(first: "x" | "y", rule: Chase): Choice<Chase> {
  const second = first === "x" ? "y" : "x";
  const after = ([x, y]: Square, [playerX, playerY]: Square): string => {
    const [dx, dy] = rule([playerX - x, playerY - y]);
    return `"(${x + dx}, ${y + dy})"`;
  };
  const theirs = (axis: string): string => `this.player.get${axis.toUpperCase()}()`;
  const closesIn = (axis: string): string =>
    `this.${axis} += Math.sign(${theirs(axis)} - this.${axis});`;
  return {
    rule,
    says: `Only a robot's ${first} closes in until it is level with the player's, and then its ${second}.`,
    picture: "variants/start.png",
    edits: {
      "starter/robots/HANDOUT.md": [
        [
          /its x and its y \*\*each\*\* go .* stays as it is\./,
          `it goes one square, and never diagonally. If its ${first} differs from the player's now, **only its ${first}** goes one closer. Once its ${first} equals the player's, only its ${second} goes one closer.`,
        ],
      ],
      "starter/robots/view/legend.ts": [
        ["diagonally if that helps", `first into your ${first === "x" ? "column" : "row"}`],
      ],
      "starter/robots/steps/2-robot.test.ts": [
        ['"(3, 7)"', after([2, 8], [5, 5])],
        ['"(8, 2)"', after([9, 1], [5, 5])],
        [
          'new Robot(5, 9, 3, player);\n  player.move("east");',
          first === "x"
            ? 'new Robot(5, 7, 3, player);\n  player.move("east");'
            : 'new Robot(9, 5, 3, player);\n  player.move("north");',
        ],
        ['"(6, 8)"', first === "x" ? '"(6, 7)"' : '"(9, 6)"'],
        ["new Robot(4, 4, 3,", "new Robot(4, 5, 3,"],
      ],
      "solution/robots/src/Robot.ts": [
        [
          "its x and y each go one closer to the player's",
          `its ${first} goes one closer to the player's, or its ${second} does if that ${first} is already the same as the\n   * player's`,
        ],
        [
          /this\.x \+= .*\n.*/,
          `if (this.${first} !== ${theirs(first)}) {\n        ${closesIn(first)}\n      } else {\n        ${closesIn(second)}\n      }`,
        ],
      ],
    },
  };
}

export const chase: RuleSetting<Chase> = {
  checks: ["robot.chase"],
  values: {
    both: {
      rule: ([dx, dy]) => [Math.sign(dx), Math.sign(dy)],
      says: "A robot's x and y each go one closer to the player's.",
    },
    "x-first": oneAtATime("x", ([dx, dy]) => [Math.sign(dx), dx === 0 ? Math.sign(dy) : 0]),
    "y-first": oneAtATime("y", ([dx, dy]) => [dy === 0 ? Math.sign(dx) : 0, Math.sign(dy)]),
  },
};
