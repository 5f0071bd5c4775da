// The rules of J*Man in the variant that is in force. Checks and hints read them from here, on the host only.
import { rulesInForce } from "../../files/variant";
import { oddsWithin } from "../../judging/harness/odds";
import { at, COLORS, moved, pictureOf, plus, put, STEPS, type Square } from "./boards";
import type { Board, Direction } from "./scene";
import settings from "./variants";

const { captures, edges, ...others } = rulesInForce("jman", settings);

export const RULES = {
  ...others,
  /** The color that each color captures, by their letters. */
  prey: captures,
  /** Whether a step off one edge leads to the opposite edge. */
  wraps: edges,
  /** How far any of the odds may be off. */
  tolerance: 0.02,
};

export const IS_DIAGONAL = Object.values(RULES.walkerSteps).every(([x, y]) => x !== 0 && y !== 0);
export const EDGE_RULE = RULES.wraps
  ? "A step off the board should lead to the opposite edge."
  : "A step off the board should do nothing.";

export const byTheRules = oddsWithin(RULES.tolerance);

/** Odds that share `total` equally among the names. */
export function evenly(names: string[], total = 1): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, total / names.length]));
}

/** The square that a step leads to. It may be off the board. */
export function targetOf(board: Board, from: Square, step: Square): Square {
  const [x, y] = plus(from, step);
  if (!RULES.wraps) return [x, y];
  const [width, height] = [pictureOf(board)[0].length, pictureOf(board).length];
  return [(x + width) % width, (y + height) % height];
}

/** Every board to which the turn of the piece on a square may lead. J*Man needs the `press`. */
export function lawfulBoards(board: Board, square: Square, press: Direction = "up"): Board[] {
  const [kind, color] = at(board, square) ?? ".";
  if (kind === "J") {
    const target = targetOf(board, square, STEPS[press]);
    const [other, otherColor] = at(board, target) ?? "B";
    if (other === ".") return [moved(board, square, target)];
    if (otherColor !== RULES.prey[color]) return [board];
    return [put(put(board, square, "."), target, `J${otherColor}`)];
  }
  if (kind === "W") {
    const targets = Object.values(RULES.walkerSteps).map((step) => targetOf(board, square, step));
    const free = targets.filter((target) => at(board, target) === ".");
    return [board, ...free.map((target) => moved(board, square, target))];
  }
  if (kind !== "P") return [board];
  return [board, ...Object.keys(COLORS).map((next) => put(board, square, `P${next}`))];
}
