// Correct ways to write one part of Robot Chase.
import type { Case, Edits } from "../../../dev/audit/cases";
import {
  DRAW,
  MEETS,
  member,
  player,
  PLAYER_MOVE,
  PLAYER_TEXT,
  robot,
  ROBOT_TEXT,
  STEP_X,
  STEP_Y,
} from "./rule-edits";

const both = (...edits: Parameters<typeof player>): Edits => ({
  ...player(...edits),
  ...robot(...edits),
});

const VARIATIONS: Record<string, Edits> = {
  "high draws move": robot([DRAW, "Math.random() >= 1 - this.moveProbability"]),
  "middle draws move": robot([DRAW, "Math.abs(Math.random() - 0.5) * 2 < this.moveProbability"]),
  "a draw of 1 to 100": robot([
    DRAW,
    "Math.floor(Math.random() * 100) + 1 <= this.moveProbability * 100",
  ]),
  "a draw of 64, off by up to 0.016": robot([
    DRAW,
    "Math.floor(Math.random() * 64) < this.moveProbability * 64",
  ]),
  "two draws make one": robot([DRAW, "(Math.random() + Math.random()) % 1 < this.moveProbability"]),
  "no draw when sure": robot([DRAW, `(this.moveProbability === 1 || ${DRAW})`]),
  "a draw made a turn ahead": robot(
    member("next = Math.random();"),
    ["if (this.fuel > 0", "const draw = this.next;\nthis.next = Math.random();\n$&"],
    [DRAW, "draw < this.moveProbability"],
  ),
  "an optional probability with ??": robot(
    ["moveProbability = 1", "moveProbability?: number"],
    ["= moveProbability;", "= moveProbability ?? 1;"],
  ),
  "a chase by comparisons": robot(
    [
      STEP_X,
      "if (this.x < this.player.getX()) { this.x++; } else if (this.x > this.player.getX()) { this.x--; }",
    ],
    [STEP_Y, "this.y += Math.max(-1, Math.min(1, this.player.getY() - this.y));"],
  ),
  "a test for a hit before the move too": robot([
    "if (this.fuel > 0",
    `if (!(${MEETS}) && this.fuel > 0`,
  ]),
  "a player that clamps": player([
    PLAYER_MOVE,
    `const dx = Number(direction === "east") - Number(direction === "west");
    const dy = Number(direction === "north") - Number(direction === "south");
    this.x = Math.min(this.width - 1, Math.max(0, this.x + dx));
    this.y = Math.min(this.height - 1, Math.max(0, this.y + dy));`,
  ]),
  "toString as JSON": {
    ...player([PLAYER_TEXT, "return JSON.stringify(this);"]),
    ...robot([ROBOT_TEXT, "JSON.stringify(this)"]),
  },
  "toString with dashes and few words": {
    ...player([
      PLAYER_TEXT,
      "return `${this.width}x${this.height}-${this.x}-${this.y}\\n${this.hits}`;",
    ]),
    ...robot([
      ROBOT_TEXT,
      '`${this.exploded ? "Wreck" : "R2"}-${this.x}-${this.y}-${this.fuel.toFixed(1)}`',
    ]),
  },
  "protected fields": both([/private /g, "protected "]),
  "# fields": both([/private (readonly )?/g, "$1#"], [/this\./g, "this.#"]),
  "parameter properties": {
    ...player(
      [/private x:[^]*?height: number;/, ""],
      [
        /constructor\([^]*?this\.height = height;/,
        "constructor(private x: number, private y: number, private width: number, private height: number) {",
      ],
    ),
    ...robot(
      [/private x:[^]*?moveProbability: number;/, ""],
      [
        /constructor\([^]*?= moveProbability;/,
        "constructor(private x: number, private y: number, private fuel: number, private player: Player, private moveProbability = 1) {",
      ],
    ),
  },
  "a static count of robots": robot(member("static made = 0;\nprivate serial = ++Robot.made;")),
  "debug logs and leftover TODOs": both([
    /move\(.*\): void \{/,
    "$&\n// TODO (step 2)\nconsole.log(this.toString());",
  ]),
};

export const ruleVariations: Case[] = Object.entries(VARIATIONS).map(([name, edits]) => ({
  name: `rules: ${name}`,
  edits,
}));
