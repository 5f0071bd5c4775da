// Compares how often random code does each thing with what the rules say.
import type { Odds } from "./mistakes";
import type { Finding } from "../../model/feedback";
import type { TrialResult, Trial, Weighted } from "../sandbox/protocol";
import { batch, exactly, FIRST_BATCH, surely } from "./trials";
import type { Runner } from "./runner";

/**
 * Each stage looks at `count` independent batches of `size` samples, those of the stage before
 * among them. The spread between the batches gives a standard error.
 * - Odds fail if they are `toFail` errors outside the tolerance (Student's t at one in 100
 * million).
 * - They pass if they are `toPass` errors short of being clearly wrong (t at 2%).
 */
const STAGES = [
  { size: FIRST_BATCH, count: 6, toPass: 2.8, toFail: 63 },
  { size: 233, count: 6, toPass: 2.8, toFail: 63 },
  { size: 233, count: 10, toPass: 2.4, toFail: 19 },
  { size: 233, count: 16, toPass: 2.3, toFail: 11 },
  { size: 233, count: 24, toPass: 2.2, toFail: 8.4 },
  { size: 233, count: 36, toPass: 2.2, toFail: 7.3 },
  { size: 233, count: 54, toPass: 2.1, toFail: 6.7 },
];

/** Odds are clearly wrong once they exceed the tolerance by this fraction of it. */
const CLEARLY = 0.5;

/** The odds to meet. */
export interface OddsTarget {
  /** What the rules say. */
  expected: Odds;
  tolerance: number;
}

export interface Measurement extends OddsTarget {
  actual: Odds;
  fits: boolean;
  /** Absent if the odds are exact. */
  samples?: number;
  /** Finds the lines that draw. */
  drawSites?(): Finding[];
}

interface Question<Value> extends OddsTarget {
  /** Names the event in one result of a trial. Undefined leaves that result out of the count. */
  classify(value: Value, trial: number): string | undefined;
}

/** Makes an assignment's `byTheRules`, which turns odds into a target with its tolerance. */
export function oddsWithin(tolerance: number): (expected: Odds) => OddsTarget {
  return (expected) => ({ expected, tolerance });
}

/**
 * The odds of each event that occurs, and the weight of all that were counted.
 * @param results - a list for each trial
 */
export function tally<Value>(
  results: Weighted<Value>[][],
  classify: Question<Value>["classify"],
): { odds: Odds; total: number } {
  const odds: Odds = Object.create(null);
  let total = 0;
  for (const [trial, own] of results.entries()) {
    for (const { value, weight } of own) {
      const event = classify(value, trial);
      if (event === undefined) continue;
      odds[event] = (odds[event] ?? 0) + weight;
      total += weight;
    }
  }
  for (const event in odds) odds[event] /= total;
  return { odds, total };
}

/** The odds of just these events, with 0 for one that never occurs. */
export function oddsOf(events: string[], odds: Odds): Odds {
  return Object.fromEntries(events.map((event) => [event, odds[event] ?? 0]));
}

/** How far an event's probability is outside the tolerance. Negative if it is inside. */
function excess({ expected, tolerance }: OddsTarget, actual: Odds, name: string): number {
  return Math.abs(actual[name] - expected[name]) - tolerance - 1e-9;
}

type Verdict = Pick<Measurement, "actual" | "fits" | "samples">;

/** Samples until the odds are surely right or surely wrong. Odds too close to call pass. */
function sample<Value>(runner: Runner, trials: Trial[], question: Question<Value>): Verdict {
  const names = Object.keys(question.expected);
  function draw(number: number, size: number): { actual: Odds; total: number } {
    const results = trials.map((trial) => batch<Value>(runner, trial, number, size));
    const { odds, total } = tally(results, question.classify);
    return { actual: oddsOf(names, odds), total };
  }
  let verdict: Verdict = { actual: {}, fits: true };
  for (const { size, count, toPass, toFail } of STAGES) {
    const batches = Array.from({ length: count }, (_, number) => draw(number, size));
    const samples = batches.reduce((sum, { total }) => sum + total, 0);
    const mean = (name: string): number =>
      batches.reduce((sum, { actual, total }) => sum + actual[name] * total, 0) / (samples || 1);
    const actual = Object.fromEntries(names.map((name) => [name, mean(name)]));
    const margins = names.map((name) => {
      const squares = batches.reduce((sum, one) => sum + (one.actual[name] - actual[name]) ** 2, 0);
      return {
        over: excess(question, actual, name),
        error: Math.sqrt(squares / (count - 1) / count),
      };
    });
    // Every batch may be off by one sample in the same direction, which their spread would not
    // show.
    const grain = samples === 0 ? 0 : count / samples;
    const fits = samples === 0 || !margins.some(({ over, error }) => over > toFail * error + grain);
    verdict = { actual, fits, samples };
    if (
      !fits ||
      margins.every(({ over, error }) => over + toPass * error <= CLEARLY * question.tolerance)
    )
      break;
  }
  return verdict;
}

/** Compares the combined odds of some trials with a target. */
export function measure<Value>(
  runner: Runner,
  trials: Trial[],
  question: Question<Value>,
): Measurement {
  const { expected, tolerance, classify } = question;
  const listed = trials.map((trial) => exactly<Value>(runner, trial));
  if (!listed.includes(null)) {
    const { odds, total } = tally(listed as TrialResult<Value>[][], classify);
    const actual = oddsOf(Object.keys(expected), odds);
    // If every result is left out, the odds of the rest are not wrong.
    const fits =
      total === 0 || Object.keys(expected).every((name) => excess(question, actual, name) <= 0);
    if (fits || trials.every((trial) => surely(runner, trial)))
      return { expected, tolerance, actual, fits };
  }
  // A lean action can clear the code, but only the full one may fail it.
  const lean = trials.map((trial) => ({ ...trial, action: trial.leanAction ?? trial.action }));
  const quick = sample(runner, lean, question);
  return { expected, tolerance, ...(quick.fits ? quick : sample(runner, trials, question)) };
}

/** The odds of each event in a trial, for a value that is measured and then taken as given. */
export function oddsIn<Value>(
  runner: Runner,
  trial: Trial,
  classify: (value: Value) => string,
): Odds {
  const { size, count } = STAGES[2];
  const results =
    exactly<Value>(runner, trial) ??
    Array.from({ length: count }, (_, number) => batch<Value>(runner, trial, number, size)).flat();
  return tally([results], classify).odds;
}
