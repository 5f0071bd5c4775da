// Compares how often random code does each thing with what the rules say.
import type { Outcome, Trial } from "../sandbox/protocol";
import type { Runner } from "./runner";
import { exactly, plainBatch, spreadBatch, FIRST_SPREAD_SIZE } from "./outcomes";

/** How far any probability may be from the one in the rules. */
const TOLERANCE = 0.02;
/** Wide enough to cover the error of odds that were themselves sampled. */
const SAMPLED_TOLERANCE = 0.08;

/** Ever larger tries at a quick pass. `margin` is Student's t for that many batches, at 2%. */
const SPREAD_STAGES = [
  { size: FIRST_SPREAD_SIZE, count: 4, margin: 3.5 },
  { size: 610, count: 4, margin: 3.5 },
  { size: 1597, count: 8, margin: 2.6 },
  { size: 1597, count: 16, margin: 2.3 },
];
const PLAIN_BATCHES = 64;
/**
 * Sampled odds fail only if right odds would give such a sample less than once in e^22 tries
 * (Chernoff's bound). Over all the comparisons of a submission, under 3,000, that is less than
 * one false failure in a million.
 */
const EVIDENCE_TO_FAIL = 22;
/** Odds pass early once odds at the edge of the tolerance would give such a sample under 1% of the time. */
const EVIDENCE_TO_PASS = 4.7;

/** Probabilities by the name of what happens. */
export type Odds = Record<string, number>;

/** The odds to meet. */
export interface Target {
  expected: Odds;
  tolerance: number;
  /** How the first spread samples fell in a trial that these odds have to match. */
  firstSamples?: Odds;
}

export interface Measurement extends Target {
  actual: Odds;
  fits: boolean;
  /** Absent if the odds are exact. */
  samples?: number;
  /** The code draws before the turn that it draws for, so fixed draws say nothing about it. */
  drawsAhead?: boolean;
}

interface Question<Value> extends Target {
  /** Names what happened in an outcome, or leaves the outcome out of the count. */
  classify(value: Value): string | undefined;
}

export function byTheRules(expected: Odds): Target {
  return { expected, tolerance: TOLERANCE };
}

/** Wrong odds have their own check. Other checks only ask that they stay as they were measured. */
export function sameAs({ expected, actual, fits, samples, firstSamples }: Measurement): Target {
  if (fits) return { ...byTheRules(expected), firstSamples };
  return {
    expected: actual,
    tolerance: samples === undefined ? TOLERANCE : SAMPLED_TOLERANCE,
    firstSamples,
  };
}

function tally<Value>(
  outcomes: Outcome<Value>[],
  { classify, expected }: Question<Value>,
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

type Verdict = Pick<Measurement, "actual" | "fits" | "samples">;

/** Passes odds that evenly spread batches agree on. It never fails any: that takes plain samples. */
function quickPass<Value>(
  runner: Runner,
  trial: Trial,
  question: Question<Value>,
): Verdict | undefined {
  const { expected, tolerance } = question;
  for (const { size, count, margin } of SPREAD_STAGES) {
    const all = Array.from({ length: count }, (_, index) =>
      spreadBatch<Value>(runner, trial, index, size),
    );
    const batches = all.map((outcomes) => tally(outcomes, question).actual);
    const { actual, total } = tally(all.flat(), question);
    const gaps = Object.keys(expected).map((name) => {
      const squares = batches.reduce((sum, odds) => sum + (odds[name] - actual[name]) ** 2, 0);
      const doubt = margin * Math.sqrt(squares / (batches.length - 1) / batches.length) + 1 / total;
      return { gap: Math.abs(actual[name] - expected[name]), doubt };
    });
    if (gaps.every(({ gap, doubt }) => gap + doubt <= tolerance)) {
      return { actual, fits: true, samples: total };
    }
    if (gaps.some(({ gap, doubt }) => gap - doubt > tolerance)) break;
  }
  return undefined;
}

/** Samples until the odds are surely wrong or surely right. Odds too close to call pass. */
function sampleUntilSure<Value>(runner: Runner, trial: Trial, question: Question<Value>): Verdict {
  const { expected, tolerance } = question;
  const all: Outcome<Value>[] = [];
  for (let done = 0, goal = 1; ; goal = Math.min(PLAIN_BATCHES, Math.ceil(goal * 1.4))) {
    while (done < goal) all.push(...plainBatch<Value>(runner, trial, done++));
    const { actual, total } = tally(all, question);
    const verdicts = Object.keys(expected).map((name) => {
      const edges = [expected[name] - tolerance, expected[name] + tolerance];
      const evidence = total * Math.min(...edges.map((edge) => divergence(actual[name], edge)));
      const isNear = Math.abs(actual[name] - expected[name]) <= tolerance;
      if (isNear) return evidence > EVIDENCE_TO_PASS ? "right" : "open";
      return evidence > EVIDENCE_TO_FAIL ? "wrong" : "open";
    });
    const fits = total > 0 && !verdicts.includes("wrong");
    if (!fits || !verdicts.includes("open") || done >= PLAIN_BATCHES) {
      return { actual, fits, samples: total };
    }
  }
}

function compare<Value>(runner: Runner, trial: Trial, question: Question<Value>): Measurement {
  const { expected, tolerance } = question;
  const outcomes = exactly<Value>(runner, trial);
  if (!outcomes) {
    const first = [0, 1].flatMap((index) =>
      spreadBatch<Value>(runner, trial, index, FIRST_SPREAD_SIZE),
    );
    const { actual: firstSamples, total } = tally(first, question);
    // Code that answers the very same draws in the very same way has the same odds.
    if (
      Object.keys(expected).every((name) => firstSamples[name] === question.firstSamples?.[name])
    ) {
      return {
        expected,
        tolerance,
        firstSamples,
        actual: firstSamples,
        fits: true,
        samples: total,
      };
    }
    const verdict = quickPass(runner, trial, question) ?? sampleUntilSure(runner, trial, question);
    return { expected, tolerance, firstSamples, ...verdict };
  }
  const { actual } = tally(outcomes, question);
  const isNear = (name: string): boolean =>
    Math.abs(actual[name] - expected[name]) <= tolerance + 1e-9;
  return { expected, tolerance, actual, fits: Object.keys(expected).every(isNear) };
}

/**
 * Compares the odds of a trial with a target. Fixed draws make that quick, but would wrong code
 * that draws ahead of its turn. So, given `samePast`, a failure is confirmed with no draw fixed,
 * counting only the outcomes that have the same past.
 */
export function measure<Value>(
  runner: Runner,
  trial: Trial,
  question: Question<Value>,
  samePast?: (value: Value) => boolean,
): Measurement {
  const quick = compare(runner, trial, question);
  if (quick.fits || !samePast) return quick;
  const classify = (value: Value): string | undefined =>
    samePast(value) ? question.classify(value) : undefined;
  const confirmed = compare(runner, { ...trial, fixed: [] }, { ...question, classify });
  return confirmed.fits ? { ...confirmed, drawsAhead: true } : quick;
}
