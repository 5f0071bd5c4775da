// Finds which of a student's tests count, and which faulty solutions those catch.
import { MAX_TESTS } from "../../../starter/kit/code/own-tests/unsupported";
import { REFERENCE, type Declared } from "./protocol";
import type { Run, TestSandbox } from "./test-sandbox";

/** For one test, and for the first run of all. Once that is used up, only light tests finish. */
const MAX_FUEL = { test: 3000, all: 15_000, lightTest: 20 };
/** A test that needs no more fuel than this is light. It is never left out of a run of its file. */
const LIGHT = 3;
/** A test has to pass under each of these. One that is not light is spared the later ones. */
const SEEDS = [1, 2, 3, 4, 5, 6];
const HEAVY_SEEDS = 2;
/** It has to fail on a faulty solution under this many, so that no catch is luck. */
const CATCH_SEEDS = 3;
/** How many tests are tried alone on a faulty solution, before their whole files are. */
const MAX_ALONE = 4;
/** For all runs together. */
export const MAX_SECONDS = 180;

/** Why a test does not count. A number is the correct solution that it fails on. */
export type Flaw = "wrong" | "stopped" | "flaky" | number;

interface OwnTest extends Declared, Omit<Run, "status"> {
  file: string;
  index: number;
  flaw?: Flaw;
}

export class TooLong extends Error {}

const isLight = ({ fuel }: OwnTest): boolean => fuel <= LIGHT;

export class Trial {
  readonly tests: OwnTest[] = [];
  /** The files that do not load on a correct solution. */
  readonly brokenFiles: string[] = [];
  /** The limit, if any, that kept a test from a fair run. */
  limitMet?: "tests" | "fuel";
  private fuelLeft = MAX_FUEL.all;
  private readonly deadline = performance.now() + MAX_SECONDS * 1000;

  constructor(private readonly sandbox: TestSandbox) {}

  /** Runs a file's tests on the reference solution. */
  async add(file: string): Promise<void> {
    this.mindTheTime();
    const start = { file, solution: REFERENCE, seed: SEEDS[0] };
    const all = await this.sandbox.list(start);
    if (!all) return void this.brokenFiles.push(file);
    const declared = all.slice(0, MAX_TESTS - this.tests.length);
    if (declared.length < all.length) this.limitMet = "tests";
    const allowance = (): number =>
      Math.max(MAX_FUEL.lightTest, Math.min(MAX_FUEL.test, this.fuelLeft));
    const allowances = new Map(declared.map((_, index) => [index, allowance]));
    for await (const [index, { status, fuel, reached }] of this.sandbox.run(start, allowances)) {
      const flaw = ({ passed: undefined, failed: "wrong", stopped: "stopped" } as const)[status];
      this.tests.push({ ...declared[index], file, index, fuel, reached, flaw });
      if (flaw === "stopped" && this.fuelLeft < MAX_FUEL.test) this.limitMet ??= "fuel";
      this.fuelLeft -= fuel;
      this.mindTheTime();
    }
  }

  /** Sets aside the tests that fail under another seed, or on another of the correct solutions. */
  async vet(correct: number[]): Promise<void> {
    for (const seed of SEEDS.slice(1)) {
      for (const tests of this.filesWith((test) => isLight(test) || seed <= HEAVY_SEEDS))
        for (const test of await this.failing(tests, REFERENCE, [seed])) test.flaw = "flaky";
    }
    for (const solution of correct) {
      for (const tests of this.filesWith(({ reached }) => reached.includes(solution)))
        for (const test of await this.failing(tests, solution, [SEEDS[0]])) test.flaw = solution;
    }
  }

  /** Whether a test that counts fails on a faulty solution. The quickest are tried first. */
  async catches(solution: number): Promise<boolean> {
    const reaches = ({ reached }: OwnTest): boolean => reached.includes(solution);
    const alone = this.tests
      .filter((test) => test.flaw === undefined && reaches(test))
      .sort((a, b) => a.fuel - b.fuel)
      .slice(0, MAX_ALONE);
    for (const tests of [...alone.map((test) => [test]), ...this.filesWith(reaches)]) {
      if ((await this.failing(tests, solution, SEEDS.slice(0, CATCH_SEEDS))).length > 0)
        return true;
    }
    return false;
  }

  /** For each file with a wanted test: those, and the light ones, which they may build on. */
  private filesWith(isWanted: (test: OwnTest) => boolean): OwnTest[][] {
    const files = new Set(this.tests.filter(isWanted).map(({ file }) => file));
    const isRun = (test: OwnTest): boolean =>
      isLight(test) || (isWanted(test) && test.flaw === undefined);
    return [...files].map((file) => this.tests.filter((test) => test.file === file && isRun(test)));
  }

  /** Of some tests of one file, those that count, and that fail under each of the seeds. */
  private async failing(tests: OwnTest[], solution: number, seeds: number[]): Promise<OwnTest[]> {
    let found = tests.filter(({ flaw }) => flaw === undefined);
    for (const seed of seeds) found = await this.ending(false, found, tests, solution, seed);
    // A test may fail only because one that it builds on was left out.
    return this.ending(true, found, tests, REFERENCE, SEEDS[0]);
  }

  /** Runs `tests` up to the last of the `wanted`, and keeps those of them that end as asked. */
  private async ending(
    isPassed: boolean,
    wanted: OwnTest[],
    tests: OwnTest[],
    solution: number,
    seed: number,
  ): Promise<OwnTest[]> {
    const last = wanted.at(-1);
    if (!last) return [];
    const allowances = new Map(
      tests
        .filter(({ index }) => index <= last.index)
        .map(({ index, fuel }) => [index, () => 4 * fuel + 200]),
    );
    const ended = new Set<number>();
    for await (const [index, run] of this.sandbox.run(
      { file: last.file, solution, seed },
      allowances,
    )) {
      if ((run.status === "passed") === isPassed) ended.add(index);
      this.mindTheTime();
    }
    return wanted.filter(({ index }) => ended.has(index));
  }

  private mindTheTime(): void {
    if (performance.now() > this.deadline) throw new TooLong();
  }
}
