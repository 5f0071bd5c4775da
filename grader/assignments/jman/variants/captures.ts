import type { Edit, RuleSetting } from "../../../model/variant";

const SPEC: Edit = [
  "green captures red, red captures yellow and yellow\n   * captures green",
  "red captures green, yellow captures red and green\n   * captures yellow",
];

export const captures: RuleSetting<Record<string, string>> = {
  checks: ["jman.capture"],
  values: {
    forward: {
      rule: { g: "r", r: "y", y: "g" },
      says: "Green captures red, red captures yellow, and yellow captures green.",
    },
    backward: {
      rule: { r: "g", y: "r", g: "y" },
      says: "Red captures green, yellow captures red, and green captures yellow.",
      picture: "variants/backward.png",
      edits: {
        "starter/jman/HANDOUT.md": [
          ["| green     | red         |", "| green     | yellow      |"],
          ["| red       | yellow      |", "| red       | green       |"],
          ["| yellow    | green       |", "| yellow    | red         |"],
        ],
        "starter/jman/src/Color.ts": [
          [/Captures (\w+), and is captured by (\w+)/g, "Captures $2, and is captured by $1"],
        ],
        "starter/jman/src/JMan.ts": [SPEC],
        "starter/jman/view/outlook.ts": [[/\["(\w+)", "(\w+)"\],/g, '["$2", "$1"],']],
        "starter/jman/view/legend.ts": [
          [
            "Green J*Man captures red, red captures yellow, and yellow captures green.",
            "Red J*Man captures green, yellow captures red, and green captures yellow.",
          ],
        ],
        "starter/jman/steps/4-act.test.ts": [
          ["captures a red pillar", "captures a yellow pillar"],
          ["cannot capture a yellow pillar", "cannot capture a red pillar"],
          [
            /Color\.Green, Color\.Red(\);[^]*?Color\.)Red([^]*Color\.Green, Color\.)Yellow/,
            "Color.Green, Color.Yellow$1Yellow$2Red",
          ],
        ],
        "solution/jman/src/JMan.ts": [
          SPEC,
          [/mine === (Color\.\w+) && theirs === (Color\.\w+)/g, "mine === $2 && theirs === $1"],
        ],
      },
    },
  },
};
