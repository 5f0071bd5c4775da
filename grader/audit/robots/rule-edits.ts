// The parts of the solution that the cases about the rules replace.
import type { Edits } from "../cases";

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
