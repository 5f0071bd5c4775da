// Finds out what random code can do, and how often, however it draws its numbers.
import type { Outcome, Trial } from "../sandbox/protocol";
import type { Lab } from "./lab";

/** How far any probability may be from the one in the rules. */
export const TOLERANCE = 0.02;

const SPREAD_SIZE = 250;
const SPREAD_BATCHES = { least: 4, most: 12 };
const PLAIN_SIZE = 2000;
const PLAIN_BATCHES = 64;
/**
 * Sampled odds fail only if right odds would give such a sample less than once in e^22 tries
 * (Chernoff's bound). Over all the comparisons of a submission, under 1,000, that is less than
 * one false failure in a million.
 */
const EVIDENCE_TO_FAIL = 22;
const EVIDENCE_TO_PASS = 9;

/** Probabilities by the name of what happens. */
export type Odds = Record<string, number>;

/** A comparison of the student's odds with the rules'. */
export interface Measurement {
  expected: Odds;
  actual: Odds;
  fits: boolean;
  /** Absent if the odds are exact. */
  samples?: number;
}

/** Names what happened in an outcome, or leaves the outcome out of the count. */
type Classify<Value> = (value: Value) => string | undefined;

function exactly<Value>(lab: Lab, trial: Trial): Outcome<Value>[] | null {
  return lab.many("enumerate", trial);
}

function spreadBatch<Value>(lab: Lab, trial: Trial, number: number): Outcome<Value>[] {
  return lab.many("sample", trial, { number, size: SPREAD_SIZE, spread: true });
}

function plainBatch<Value>(lab: Lab, trial: Trial, index: number): Outcome<Value>[] {
  const number = SPREAD_BATCHES.most + index;
  return lab.many("sample", trial, { number, size: PLAIN_SIZE, spread: false });
}

/** Everything that a trial can lead to or, if its draws cannot be listed, all that a sample did. */
export function outcomesOf<Value>(lab: Lab, trial: Trial): Outcome<Value>[] {
  return exactly<Value>(lab, trial) ?? spreadBatch(lab, trial, 0);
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

function tally<Value>(
  outcomes: Outcome<Value>[],
  classify: Classify<Value>,
  expected: Odds,
): { actual: Odds; total: number } {
  const named = outcomes.map(({ value, weight }) => ({ name: classify(value), weight }));
  const sum = (some: typeof named): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const total = sum(named.filter(({ name }) => name !== undefined));
  const shareOf = (name: string): number => sum(named.filter((one) => one.name === name)) / total;
  const names = Object.keys(expected);
  return { actual: Object.fromEntries(names.map((name) => [name, shareOf(name) || 0])), total };
}

/** How strongly each sample of a share `seen` speaks against a true probability `edge`. */
function divergence(seen: number, edge: number): number {
  if (edge <= 0 || edge >= 1) return Infinity;
  const term = (p: number, q: number): number => (p === 0 ? 0 : p * Math.log(p / q));
  return term(seen, edge) + term(1 - seen, 1 - edge);
}

/** Passes odds that evenly spread batches agree on. It never fails any: that takes plain samples. */
function quickPass<Value>(
  lab: Lab,
  trial: Trial,
  classify: Classify<Value>,
  expected: Odds,
): Measurement | undefined {
  const batches: Odds[] = [];
  const all: Outcome<Value>[] = [];
  while (batches.length < SPREAD_BATCHES.most) {
    const outcomes = spreadBatch<Value>(lab, trial, batches.length);
    batches.push(tally(outcomes, classify, expected).actual);
    all.push(...outcomes);
    if (batches.length < SPREAD_BATCHES.least) continue;
    const { actual, total } = tally(all, classify, expected);
    const isSurelyNear = (name: string): boolean => {
      const squares = batches.reduce((sum, odds) => sum + (odds[name] - actual[name]) ** 2, 0);
      const standardError = Math.sqrt(squares / (batches.length - 1) / batches.length);
      return Math.abs(actual[name] - expected[name]) + 4 * standardError + 1 / total <= TOLERANCE;
    };
    if (Object.keys(expected).every(isSurelyNear)) {
      return { expected, actual, fits: true, samples: total };
    }
  }
  return undefined;
}

/** Samples until the odds are surely wrong or surely right. Odds too close to call pass. */
function sampleUntilSure<Value>(
  lab: Lab,
  trial: Trial,
  classify: Classify<Value>,
  expected: Odds,
): Measurement {
  const all: Outcome<Value>[] = [];
  for (let done = 0, goal = 1; ; goal *= 2) {
    while (done < goal) all.push(...plainBatch<Value>(lab, trial, done++));
    const { actual, total } = tally(all, classify, expected);
    const verdicts = Object.keys(expected).map((name) => {
      const edges = [expected[name] - TOLERANCE, expected[name] + TOLERANCE];
      const evidence = total * Math.min(...edges.map((edge) => divergence(actual[name], edge)));
      const isNear = Math.abs(actual[name] - expected[name]) <= TOLERANCE;
      if (isNear) return evidence > EVIDENCE_TO_PASS ? "right" : "open";
      return evidence > EVIDENCE_TO_FAIL ? "wrong" : "open";
    });
    const fits = total > 0 && !verdicts.includes("wrong");
    if (!fits || !verdicts.includes("open") || done >= PLAIN_BATCHES) {
      return { expected, actual, fits, samples: total };
    }
  }
}

function compare<Value>(
  lab: Lab,
  trial: Trial,
  classify: Classify<Value>,
  expected: Odds,
): Measurement {
  const outcomes = exactly<Value>(lab, trial);
  if (!outcomes) {
    return (
      quickPass(lab, trial, classify, expected) ?? sampleUntilSure(lab, trial, classify, expected)
    );
  }
  const { actual } = tally(outcomes, classify, expected);
  const isNear = (name: string): boolean =>
    Math.abs(actual[name] - expected[name]) <= TOLERANCE + 1e-9;
  return { expected, actual, fits: Object.keys(expected).every(isNear) };
}

/**
 * Compares the odds of a trial with the expected ones. Fixed draws make that quick, but would
 * wrong code that draws ahead of its turn. So a failure is confirmed with no draw fixed, counting
 * only the outcomes that have the `samePast`.
 */
export function measure<Value>(
  lab: Lab,
  trial: Trial,
  question: { classify: Classify<Value>; expected: Odds; samePast?: (value: Value) => boolean },
): Measurement {
  const { classify, expected, samePast = () => true } = question;
  const quick = compare(lab, trial, classify, expected);
  if (quick.fits || trial.fixed.length === 0) return quick;
  const classifyLike: Classify<Value> = (value) => (samePast(value) ? classify(value) : undefined);
  const confirmed = compare(lab, { ...trial, fixed: [] }, classifyLike, expected);
  return confirmed.fits ? confirmed : quick;
}
