// Short ways to write the edits of the rule cases.
import type { Edits } from "../../../dev/audit/cases";

/** Replaces one piece of text in a class's file. */
export function change(name: string, from: string | RegExp, to: string): Edits {
  return { [`${name}.ts`]: [[from, to]] };
}

/** The edit that gives a method a new body. */
export function body(method: string, code: string): [RegExp, string] {
  const whole = new RegExp(`(^  (?:private )?${method}\\(.*\\{)(?:\\}|[^]*?^  \\})`, "m");
  return [whole, `$1\n${code}\n}`];
}

/** Gives a method of a class a new body. */
export function rewrite(name: string, method: string, code: string): Edits {
  return change(name, ...body(method, code));
}

/** The walker's test for a turn in which it rests. */
export const RESTS = "Piece.rand(1, 3) !== 1";
/** The walker's draw of a direction. */
export const WAY = "Piece.rand(0, DIRECTIONS.length - 1)";
/** The pillar's test for a turn in which it acts. */
export const ACTS = "Piece.rand(1, 3) === 1";
/** J*Man's test for a square that he may enter. */
export const ENTERS = "gui.isEmpty(x, y) || (occupant !== null && this.canCapture(occupant))";
/** Drops the walker's list of directions. */
export const NO_DIRECTIONS: [RegExp, string] = [/const DIRECTIONS.*/, ""];
/** Lets the pillar pick from the list of colors itself. */
export const PILLAR_COLORS: [string, string] = ["{ randomColor }", "{ PLAY_COLORS }"];
/** The walker's handling of its move, once it has a `direction`. */
export const STEP = `const { x, y } = neighbor(this.getX(), this.getY(), direction);
  if (gui.isEmpty(x, y)) { gui.move(this.getX(), this.getY(), x, y); }`;
