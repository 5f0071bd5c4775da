import fc from "fast-check";
import type { Runner } from "./runner";

/** Tries `count` seeded cases. Returns the first unlawful one, shrunk, or an empty list. */
export function smallestFailing<Case>(
  runner: Runner,
  cases: fc.Arbitrary<Case>,
  count: number,
  isLawful: (one: Case) => boolean,
): Case[] {
  let stop: unknown;
  const property = fc.property(cases, (one) => {
    try {
      return stop !== undefined || isLawful(one);
    } catch (error) {
      // The sandbox was stopped, so no more cases can run and nothing can be shrunk.
      stop = error;
      return true;
    }
  });
  const { counterexample } = fc.check(property, {
    seed: runner.seed,
    numRuns: count,
    unbiased: true,
  });
  if (stop !== undefined) throw stop;
  return counterexample ?? [];
}
