// What the cases about the rules are built from.
import type { Edits, Mistake } from "../../../dev/audit/cases";

type Edit = [from: string | RegExp, to: string];

export const player = (...edits: Edit[]): Edits => ({ "Player.ts": edits });
export const robot = (...edits: Edit[]): Edits => ({ "Robot.ts": edits });

export const BOUNDS = "x >= 0 && x < this.width && y >= 0 && y < this.height";
export const PLAYER_MOVE = /let x = this\.x;[^]*?this\.y = y;\s*\}/;
export const PLAYER_TEXT = /const board = [^]*?`Player at.*/;
export const DRAW = "Math.random() < this.moveProbability";
export const STEP_X = "this.x += Math.sign(this.player.getX() - this.x);";
export const STEP_Y = "this.y += Math.sign(this.player.getY() - this.y);";
export const MEETS = "this.x === this.player.getX() && this.y === this.player.getY()";
export const ROBOT_TEXT = /`Robot at.*`/;

/** Gives the robot one more private member. */
export const member = (code: string): Edit => ["private exploded: boolean;", `$&\nprivate ${code}`];

/** `fails` and `blocks` list check ids, with spaces between them. `fails` may end in game.playable. */
export function mistake(
  name: string,
  fails: string,
  says: RegExp,
  edits: Edits,
  blocks?: string,
): Mistake {
  return {
    name: `rules: ${name}`,
    fails: fails.replace(" game.playable", "").split(" "),
    isUnplayable: fails.endsWith("game.playable"),
    blocks: blocks?.split(" "),
    says,
    edits,
  };
}

/** Makes one field of a class static. */
export function shared(owner: "Player" | "Robot", field: string, start = ""): Edits {
  const edits: [RegExp, string][] = [
    [new RegExp(`private (readonly )?(${field}: \\w+)`), `private static $2${start}`],
  ];
  if (start) edits.push([new RegExp(`this\\.${field}${start};`), ""]);
  return {
    [`${owner}.ts`]: [...edits, [new RegExp(`this\\.${field}\\b`, "g"), `${owner}.${field}`]],
  };
}
