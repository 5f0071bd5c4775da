// Runs a trial under chosen random draws. Every draw of student code comes through `draw`.
import type { Batch, Draws, DrawSite, TrialResult, Trial } from "../protocol";

const MAX_DEPTH = 12;
/** Irrational strides spread the draws of successive samples evenly over 0 to 1. */
const STRIDES = [(1 + Math.sqrt(5)) / 2, ...[2, 3, 7, 11, 13].map(Math.sqrt)];

/** Answers a draw from `options` values (0: any number) with a number from 0 up to 1. */
type Chooser = (options: number) => number;
/** Runs the trial's action once. */
export type Action = () => unknown;
type Tally = Map<string, TrialResult<unknown>>;

/** A linear congruential generator with a scrambled output: quick in an interpreter. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x7feb352d);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b) >>> 0) / 2 ** 32;
  };
}

/** A seed's numbers are kept, as every run of a trial goes through them from the start. */
let stream = { seed: NaN, numbers: [] as number[], next: seeded(0) };
let used = 0;

function fallback(): number {
  return stream.numbers[used++] ?? (stream.numbers[used - 1] = stream.next());
}

let choose: Chooser = fallback;
let fixed: Draws = [];
let draws: Draws = [];
/** Of the current step: the draws that are fixed, if any, and those that were made. */
let given: number[] | undefined;
let made: number[] = [];
let sites: DrawSite[] | undefined;
let announced = 0;

/** Says that the next draw only picks from so many equally likely values. */
export function announce(options: number): void {
  announced = options;
}

/** Stands in for `Math.random`. */
export function draw(): number {
  const options = announced;
  announced = 0;
  const value = given ? (given[made.length] ?? fallback()) : choose(options);
  if (made.length < 100) made.push(value);
  if (sites && draws.length > 1) sites.push({ options, stack: String(new Error().stack) });
  return value;
}

/** Takes the rest of this run's draws from `random`. */
export function drawFrom(random: () => number): void {
  given = undefined;
  choose = random;
}

/** What a function gives for this draw, which no run counts. Undefined unless it makes just one. */
export function withOneDraw<Value>(number: number, action: () => Value): Value | undefined {
  const before = { given, made };
  given = [number];
  made = [];
  try {
    const value = action();
    return made.length === 1 ? value : undefined;
  } catch {
    return undefined;
  } finally {
    ({ given, made } = before);
  }
}

/** Marks the start of a step. What comes before the first is the set-up. */
export function beginStep(): void {
  given = fixed[draws.length];
  draws.push((made = []));
}

function run(action: Action, trial: Pick<Trial, "fixed" | "seed">, chooser: Chooser): unknown {
  const { seed } = trial;
  if (seed !== stream.seed) stream = { seed, numbers: [], next: seeded(seed) };
  used = announced = 0;
  fixed = trial.fixed;
  choose = chooser;
  given = fixed[0];
  made = [];
  // A seeded set-up draws the same in every run, so its draws are not reported.
  draws = [given?.length === 0 ? given : made];
  return action();
}

/** Runs once: with the fixed draws, then seeded ones. */
export function once(action: Action, trial: Pick<Trial, "fixed" | "seed">): TrialResult<unknown> {
  const value = run(action, trial, fallback);
  return { value, weight: 1, draws };
}

/** Tells where the draws of one run are made, the set-up's aside. */
export function trace(action: Action, trial: Trial): DrawSite[] {
  const found: DrawSite[] = (sites = []);
  once(action, trial);
  sites = undefined;
  return found.slice(0, MAX_DEPTH);
}

/** Counts the run that has just ended. Runs with equal values are counted together. */
function count(tally: Tally, value: unknown, weight: number): void {
  const key = typeof value === "string" ? value : JSON.stringify(value);
  const known = tally.get(key);
  if (known) known.weight += weight;
  else tally.set(key, { value, weight, draws });
}

/** The exact distribution: one run for each sequence of answers. Null if there are over `most`. */
export function enumerate(
  action: Action,
  trial: Trial,
  most: number,
): TrialResult<unknown>[] | null {
  const tally: Tally = new Map();
  // One sequence as rare as this shows that there are too many.
  const leastWeight = 0.1 / most;
  const path: { index: number; options: number }[] = [];
  let depth = 0;
  let weight = 1;
  let listable = true;
  const chooser: Chooser = (options) => {
    if (depth === path.length && depth < MAX_DEPTH && options > 0 && options <= most) {
      path.push({ index: 0, options });
    }
    const turn = path[depth++];
    listable &&= turn?.options === options;
    if (!listable) return fallback();
    weight /= options;
    return (turn.index + 0.5) / options;
  };
  for (let paths = 0; paths < most; paths++) {
    depth = 0;
    weight = 1;
    const value = run(action, trial, chooser);
    // A shorter run on the same answers means that the code remembers earlier runs.
    if (!listable || depth < path.length || weight < leastWeight) return null;
    count(tally, value, weight);
    while (--depth >= 0 && ++path[depth].index === path[depth].options) path.pop();
    if (depth < 0) return [...tally.values()];
  }
  return null;
}

/** One batch of samples. They are spread evenly, which converges much faster than chance. */
export function sample(action: Action, trial: Trial, batch: Batch): TrialResult<unknown>[] {
  const tally: Tally = new Map();
  const next = seeded(trial.seed * 1009 + batch.number + 1);
  // With a Fibonacci number of samples, the first two strides make the most even lattice there is.
  const strides = [1 / batch.size, ...STRIDES];
  const offsets = strides.map(() => next());
  let [index, depth] = [0, 0];
  const chooser = (): number =>
    depth < offsets.length ? (offsets[depth] + index * strides[depth++]) % 1 : next();
  for (; index < batch.size; index++) {
    depth = 0;
    count(tally, run(action, trial, chooser), 1);
  }
  return [...tally.values()];
}
