// Finds out what random code can do, however it draws its numbers.
import type { TrialResult, Trial } from "../sandbox/protocol";
import type { Runner } from "./runner";

/** Enough evenly spread samples to meet anything that happens one time in thirty. */
export const FIRST_BATCH = 89;
const WIDE_BATCH = 987;

/** The exact distribution, or null if the sequences of draws are too many to list. */
export function exactly<Value>(runner: Runner, trial: Trial): TrialResult<Value>[] | null {
  return runner.many("enumerate", trial);
}

/** Samples whose draws are spread evenly. Batches with different numbers are independent. */
export function batch<Value>(
  runner: Runner,
  trial: Trial,
  number: number,
  size: number,
): TrialResult<Value>[] {
  return runner.many("sample", trial, { number, size });
}

/**
 * Every possible result of a trial. If there are too many draws to list, the results of a sample.
 */
function resultsOf<Value>(runner: Runner, trial: Trial): TrialResult<Value>[] {
  return exactly<Value>(runner, trial) ?? batch(runner, trial, 0, FIRST_BATCH);
}

/** The results of a trial. If none is `wanted`, it searches again, far more widely. */
export function searchResults<Value>(
  runner: Runner,
  trial: Trial,
  wanted: (value: Value) => boolean,
): TrialResult<Value>[] {
  const results = resultsOf<Value>(runner, trial);
  if (results.some(({ value }) => wanted(value))) return results;
  // Code may draw ahead, in its constructor, so nothing is held fixed now.
  const free = { ...trial, fixed: [] };
  return exactly<Value>(runner, free) ?? batch(runner, free, 0, WIDE_BATCH);
}
