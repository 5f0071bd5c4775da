// Finds out what random code can do, however it draws its numbers.
import type { Outcome, Trial } from "../sandbox/protocol";
import type { Lab } from "./lab";

/** Enough spread samples to meet anything that happens one time in fifty. */
export const FIRST_SPREAD_SIZE = 144;
const PLAIN_SIZE = 2000;

/** The exact distribution, or null if the sequences of draws are too many to list. */
export function exactly<Value>(lab: Lab, trial: Trial): Outcome<Value>[] | null {
  return lab.many("enumerate", trial);
}

/** Samples whose draws are spread evenly. Batches are independent of each other. */
export function spreadBatch<Value>(
  lab: Lab,
  trial: Trial,
  index: number,
  size: number,
): Outcome<Value>[] {
  // Larger batches only ever pass odds, so recalling runs cannot wrong code that keeps state.
  const mayRecall = size > FIRST_SPREAD_SIZE;
  return lab.many("sample", trial, { number: 2 * index, size, spread: true, mayRecall });
}

/** Independent samples. */
export function plainBatch<Value>(lab: Lab, trial: Trial, index: number): Outcome<Value>[] {
  return lab.many("sample", trial, { number: 2 * index + 1, size: PLAIN_SIZE, spread: false });
}

/** Everything that a trial can lead to or, if its draws cannot be listed, all that a sample did. */
export function outcomesOf<Value>(lab: Lab, trial: Trial): Outcome<Value>[] {
  return exactly<Value>(lab, trial) ?? spreadBatch(lab, trial, 0, FIRST_SPREAD_SIZE);
}

/** The outcomes of a trial, from a far larger search if the first has none that is `wanted`. */
export function searchOutcomes<Value>(
  lab: Lab,
  trial: Trial,
  wanted: (value: Value) => boolean,
): Outcome<Value>[] {
  const outcomes = outcomesOf<Value>(lab, trial);
  if (outcomes.some(({ value }) => wanted(value))) return outcomes;
  // Code may draw ahead, in its constructor, so nothing is held fixed now.
  const free = { ...trial, fixed: [] };
  return exactly<Value>(lab, free) ?? plainBatch(lab, free, 0);
}
