// Finds out what random code can do, however it draws its numbers.
import type { Outcome, Trial } from "../sandbox/protocol";
import type { Runner } from "./runner";

/** Enough spread samples to meet anything that happens one time in fifty. */
export const FIRST_SPREAD_SIZE = 144;
const PLAIN_SIZE = 2000;

/** The exact distribution, or null if the sequences of draws are too many to list. */
export function exactly<Value>(runner: Runner, trial: Trial): Outcome<Value>[] | null {
  return runner.many("enumerate", trial);
}

/** Samples whose draws are spread evenly. Batches are independent of each other. */
export function spreadBatch<Value>(
  runner: Runner,
  trial: Trial,
  index: number,
  size: number,
): Outcome<Value>[] {
  // Larger batches only ever pass odds, so recalling runs cannot wrong code that keeps state.
  const mayRecall = size > FIRST_SPREAD_SIZE;
  return runner.many("sample", trial, { number: 2 * index, size, spread: true, mayRecall });
}

/** Independent samples. */
export function plainBatch<Value>(runner: Runner, trial: Trial, index: number): Outcome<Value>[] {
  return runner.many("sample", trial, { number: 2 * index + 1, size: PLAIN_SIZE, spread: false });
}

/** Everything that a trial can lead to or, if its draws cannot be listed, all that a sample did. */
export function outcomesOf<Value>(runner: Runner, trial: Trial): Outcome<Value>[] {
  return exactly<Value>(runner, trial) ?? spreadBatch(runner, trial, 0, FIRST_SPREAD_SIZE);
}

/** The outcomes of a trial, from a far larger search if the first has none that is `wanted`. */
export function searchOutcomes<Value>(
  runner: Runner,
  trial: Trial,
  wanted: (value: Value) => boolean,
): Outcome<Value>[] {
  const outcomes = outcomesOf<Value>(runner, trial);
  if (outcomes.some(({ value }) => wanted(value))) return outcomes;
  // Code may draw ahead, in its constructor, so nothing is held fixed now.
  const free = { ...trial, fixed: [] };
  return exactly<Value>(runner, free) ?? plainBatch(runner, free, 0);
}
