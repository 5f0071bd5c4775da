// Finds out what random code can do, however it draws its numbers.
import type { TrialResult, Trial } from "../sandbox/protocol";
import type { Runner } from "./runner";

/** Enough evenly spread samples to meet anything that happens one time in thirty. */
export const FIRST_BATCH = 89;
const WIDE_BATCH = 987;
/** Past this many sequences of draws, listing them all is slower than sampling. */
const MANY_PATHS = 700;
const FEW_PATHS = 30;

/** The exact distribution, or null if the sequences of draws are too many to list. */
export function exactly<Value>(runner: Runner, trial: Trial): TrialResult<Value>[] | null {
  return fewResults<Value>(runner, trial) ?? runner.many("enumerate", trial, MANY_PATHS);
}

/** The same, but only if that is as cheap as it is for most code. */
export function fewResults<Value>(runner: Runner, trial: Trial): TrialResult<Value>[] | null {
  return runner.many("enumerate", trial, FEW_PATHS);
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

/** Every possible result of a trial. If there are too many to list, the results of a sample. */
export function resultsOf<Value>(runner: Runner, trial: Trial): TrialResult<Value>[] {
  return exactly<Value>(runner, trial) ?? batch(runner, trial, 0, FIRST_BATCH);
}

/** Searches again, among far more samples. Even listed code may remember its earlier runs. */
export function widely<Value>(runner: Runner, trial: Trial): TrialResult<Value>[] {
  return batch(runner, trial, 0, exactly(runner, trial) ? FEW_PATHS : WIDE_BATCH);
}
