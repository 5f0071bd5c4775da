// The rules of J*Man, stated once. Checks and hints read them from here, on the host only.
import { oddsWithin } from "../../judging/harness/odds";
import { at, COLORS, moved, plus, put, STEPS, type Square } from "./boards";
import type { Board, Direction } from "./scene";

interface Rules {
  /** The color that each color captures, by their letters. */
  prey: Record<string, string>;
  /** How often a walker tries a step. */
  walkerOdds: number;
  /** The steps that it picks from, each equally likely, by their names. */
  walkerSteps: Record<string, Square>;
  /** How often a pillar picks a color. */
  pillarOdds: number;
  /** How far any of the odds may be off. */
  tolerance: number;
}

export const RULES: Rules = {
  prey: { g: "r", r: "y", y: "g" },
  walkerOdds: 1 / 3,
  walkerSteps: STEPS,
  pillarOdds: 1 / 3,
  tolerance: 0.02,
};

export const byTheRules = oddsWithin(RULES.tolerance);

/** Odds that share `total` equally among the names. */
export function evenly(names: string[], total = 1): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, total / names.length]));
}

/** Such as "one time in three". */
export function inWords(odds: number): string {
  const words = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
  ];
  const outOf =
    words.findIndex(
      (_, index) => Math.abs(odds * (index + 1) - Math.round(odds * (index + 1))) < 1e-9,
    ) + 1;
  const times = Math.round(odds * outOf);
  return `${words[times - 1]} ${times === 1 ? "time" : "times"} in ${words[outOf - 1]}`;
}

/** Every board to which the turn of the piece on a square may lead. J*Man needs the `press`. */
export function lawfulBoards(board: Board, square: Square, press: Direction = "up"): Board[] {
  const [kind, color] = at(board, square) ?? ".";
  if (kind === "J") {
    const target = plus(square, STEPS[press]);
    const [other, otherColor] = at(board, target) ?? "B";
    if (other === ".") return [moved(board, square, target)];
    if (otherColor !== RULES.prey[color]) return [board];
    return [put(put(board, square, "."), target, `J${otherColor}`)];
  }
  if (kind === "W") {
    const targets = Object.values(RULES.walkerSteps).map((step) => plus(square, step));
    const free = targets.filter((target) => at(board, target) === ".");
    return [board, ...free.map((target) => moved(board, square, target))];
  }
  if (kind !== "P") return [board];
  return [board, ...Object.keys(COLORS).map((next) => put(board, square, `P${next}`))];
}
