// The rules of J*Man in the variant that is in force. The model and the checks read them from here.
import { rulesInForce } from "../../files/variant";
import { oddsWithin } from "../../judging/harness/odds";
import type { Square } from "./boards";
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

/** The same odds for each of the names. */
export function evenly(names: string[]): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, 1 / names.length]));
}

export const WAYS = Object.keys(RULES.walkerSteps);

/** The name of a walker's step: one of the `WAYS`, "stays", or else how far it goes. */
export function wayNamed(step: Square | string): string {
  if (typeof step === "string") return step;
  const [x, y] = step;
  const way = WAYS.find(
    (one) => RULES.walkerSteps[one][0] === x && RULES.walkerSteps[one][1] === y,
  );
  return way ?? (x === 0 && y === 0 ? "stays" : `by (${x}, ${y})`);
}
