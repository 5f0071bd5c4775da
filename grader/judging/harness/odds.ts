// Compares how often random code does each thing with what the rules say.
import type { Odds } from "./diagnosis";
import type { Finding } from "../../model/feedback";
import type { TrialResult, Trial } from "../sandbox/protocol";
import { batch, exactly, FIRST_BATCH } from "./trials";
import type { Runner } from "./runner";

/**
 * Ever larger samples, each of `count` independent batches. Their spread gives a standard error.
 * Odds fail when they are `toFail` errors outside the tolerance, which is Student's t at one in a
 * hundred million. They pass when they are `toPass` errors, t at 2%, short of being clearly wrong.
 */
const STAGES = [
  { size: FIRST_BATCH, count: 6, toPass: 2.8, toFail: 63 },
  { size: 233, count: 10, toPass: 2.4, toFail: 19 },
  { size: 610, count: 16, toPass: 2.3, toFail: 11 },
];

/** How many tolerances beyond the tolerance odds are clearly wrong. */
const CLEARLY = 0.5;

export type { Odds };

/** The odds to meet. */
export interface OddsTarget {
  /** What the rules say. */
  expected: Odds;
  tolerance: number;
  /** For some of the names, the range to accept in place of the rules' one value. */
  accepted?: Record<string, [least: number, most: number]>;
  /** An earlier measurement that was accepted. Code that answers the same draws alike passes too. */
  like?: Measurement;
}

export interface Measurement extends OddsTarget {
  actual: Odds;
  fits: boolean;
  /** Absent if the odds are exact. */
  samples?: number;
  /** How the first batch of samples fell. */
  firstBatch?: Odds;
  /** The code draws before the turn that it draws for, so fixed draws say nothing about it. */
  drawsAhead?: boolean;
  /** Finds the lines that draw. */
  drawSites?(): Finding[];
}

interface Question<Value> extends OddsTarget {
  /** Names what happened in an outcome of one of the trials, or leaves it out of the count. */
  classify(value: Value, trial: number): string | undefined;
}

/** Makes an assignment's `byTheRules`, which turns odds into a target with its tolerance. */
export function oddsWithin(tolerance: number): (expected: Odds) => OddsTarget {
  return (expected) => ({ expected, tolerance });
}

/** Wrong odds have their own check. Other checks only ask that they stay as they were measured. */
export function sameAs(first: Measurement): OddsTarget {
  const { expected, tolerance, actual, fits, samples } = first;
  if (fits) return { expected, tolerance, like: first };
  // Three standard errors of as many independent samples, at the most.
  const error = samples === undefined ? 0 : 1.5 / Math.sqrt(samples);
  const ranges = Object.entries(actual).map(([name, own]) => [name, [own - error, own + error]]);
  return { expected, tolerance, like: first, accepted: Object.fromEntries(ranges) };
}

/** @param results - a list for each trial */
function tally<Value>(
  results: TrialResult<Value>[][],
  { classify, expected }: Question<Value>,
): { actual: Odds; total: number } {
  const weights = new Map<string, number>();
  let total = 0;
  for (const [trial, own] of results.entries()) {
    for (const { value, weight } of own) {
      const name = classify(value, trial);
      if (name === undefined) continue;
      weights.set(name, (weights.get(name) ?? 0) + weight);
      total += weight;
    }
  }
  const shares = Object.keys(expected).map((name) => [
    name,
    (weights.get(name) ?? 0) / (total || 1),
  ]);
  return { actual: Object.fromEntries(shares), total };
}

/** How far one of the odds is outside its tolerance. It is negative inside. */
function excess({ expected, accepted, tolerance }: OddsTarget, actual: Odds, name: string): number {
  const [least, most] = accepted?.[name] ?? [expected[name], expected[name]];
  return Math.max(least - actual[name], actual[name] - most) - tolerance - 1e-9;
}

type Verdict = Pick<Measurement, "actual" | "fits" | "samples" | "firstBatch">;

/** Samples until the odds are surely right or surely wrong. Odds too close to call pass. */
function sample<Value>(runner: Runner, trials: Trial[], question: Question<Value>): Verdict {
  const names = Object.keys(question.expected);
  const draw = (number: number, size: number): TrialResult<Value>[][] =>
    trials.map((trial) => batch<Value>(runner, trial, number, size));
  const { actual: firstBatch, total } = tally(draw(0, FIRST_BATCH), question);
  let verdict: Verdict = { actual: firstBatch, fits: true, samples: total, firstBatch };
  if (names.every((name) => firstBatch[name] === question.like?.firstBatch?.[name])) return verdict;

  for (const { size, count, toPass, toFail } of STAGES) {
    const batches = Array.from({ length: count }, (_, number) =>
      tally(draw(number, size), question),
    );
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
    // Batches may all round alike, and so agree on what is off by one sample in each.
    const grain = samples === 0 ? 0 : count / samples;
    const fits = !margins.some(({ over, error }) => over > toFail * error + grain);
    verdict = { actual, fits, samples, firstBatch };
    if (
      !fits ||
      margins.every(({ over, error }) => over + toPass * error <= CLEARLY * question.tolerance)
    )
      break;
  }
  return verdict;
}

function compare<Value>(runner: Runner, trials: Trial[], question: Question<Value>): Measurement {
  const { expected, tolerance } = question;
  const listed = trials.map((trial) => exactly<Value>(runner, trial));
  if (listed.includes(null)) return { expected, tolerance, ...sample(runner, trials, question) };
  const { actual } = tally(listed as TrialResult<Value>[][], question);
  const fits = Object.keys(expected).every((name) => excess(question, actual, name) <= 0);
  return { expected, tolerance, actual, fits };
}

/**
 * Compares the odds of some trials, taken together, with a target. Fixed draws make that quick, but
 * would wrong code that draws ahead of its turn. So, given `samePast`, a failure is confirmed with
 * no draw fixed, counting only the results that have the same past.
 */
export function measure<Value>(
  runner: Runner,
  trials: Trial[],
  question: Question<Value>,
  samePast?: (value: Value) => boolean,
): Measurement {
  const quick = compare(runner, trials, question);
  if (quick.fits || !samePast) return quick;
  const classify = (value: Value, trial: number): string | undefined =>
    samePast(value) ? question.classify(value, trial) : undefined;
  const free = trials.map((trial) => ({ ...trial, fixed: [] }));
  const confirmed = compare(runner, free, { ...question, classify, like: undefined });
  return confirmed.fits ? { ...confirmed, drawsAhead: true } : quick;
}
