import fc from "fast-check";
import type { Runner } from "./runner";

/** Tries so many seeded cases, and gives the smallest form of the first that is not lawful. */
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
      // The sandbox had to be stopped, so there is nothing to shrink with.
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
