// Finds out what random code can do, however it draws its numbers.
import { isDeepStrictEqual } from "node:util";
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

/**
 * Like `exactly`, for a list that is about to fail the code. Null too if the same draws can give
 * another result, as when each run shuffles a list that it shares with the next.
 */
export function surely<Value>(runner: Runner, trial: Trial): TrialResult<Value>[] | null {
  const results = exactly<Value>(runner, trial);
  const varies = ({ value, draws }: TrialResult<Value>): boolean => {
    const again = runner.once<Value>({ ...trial, fixed: draws });
    return isDeepStrictEqual(again.draws, draws) && !isDeepStrictEqual(again.value, value);
  };
  return results?.some((result) => varies(result) || varies(result)) ? null : results;
}

/** Searches again, among far more samples. Even listed code may count its earlier runs. */
export function widely<Value>(runner: Runner, trial: Trial): TrialResult<Value>[] {
  return batch(runner, trial, 0, surely(runner, trial) ? FEW_PATHS : WIDE_BATCH);
}
