// Runs a student's test files in the sandbox, each time in a world that remembers no other run.
import { linksOf, type Module } from "../../../starter/kit/code/run/emit";
import { MAX_TESTS } from "../../../starter/kit/code/own-tests/unsupported";
import { Instance, OutOfTime, Stopped, Unparsable } from "../sandbox/instance";
import { framesOf, labelOf } from "../sandbox/stack";
import type { Modules } from "./modules";
import type { Declared, Start, Verdict } from "./protocol";

/** A unit of fuel is 10,000 calls or jumps, or some 300 turns of a piece. */
const LOAD_FUEL = 2000;
/** A built-in burns no fuel, so a clock runs too. A slow machine needs a fraction of this. */
const timeFor = (fuel: number): number => 1500 + 5 * fuel;

/** How one test ended. */
export interface Run {
  status: "passed" | "failed" | "stopped";
  fuel: number;
  /** The departures whose switch it read. On the others, it would do just the same. */
  reached: number[];
}

/** The fuel for each test to run, by its place in its file. */
type Allowances = ReadonlyMap<number, () => number>;

export class TestSandbox {
  private instance?: Instance;
  private rewind?: () => boolean;
  private readonly modules: Map<string, Module>;

  constructor(
    private readonly bundle: string,
    modules: Modules,
  ) {
    this.modules = new Map(modules);
  }

  /** A file's tests. Undefined if it does not load. */
  async list(start: Start): Promise<Declared[] | undefined> {
    if (!(await this.start(start))) return undefined;
    const listed = await this.attempt(start, LOAD_FUEL, (guest) =>
      guest.request("list", MAX_TESTS + 1),
    );
    // The test may have changed the built-ins that made this answer.
    if (!Array.isArray(listed)) return undefined;
    return listed.map((one) => ({ title: textOf(one?.title), stack: textOf(one?.stack) }));
  }

  /** Runs some of a file's tests, in order, and gives each one's end as soon as it is known. */
  async *run(start: Start, allowances: Allowances): AsyncGenerator<[test: number, run: Run]> {
    let isStarted = await this.start(start);
    for (const [test, allowance] of allowances) {
      const run = isStarted
        ? await this.runOne(start, test, allowance())
        : { status: "failed" as const, fuel: 0, reached: [] };
      yield [test, run];
      if (run.status === "stopped") isStarted = await this.start(start);
    }
  }

  /** The line of a file at which a test was declared. */
  lineOf(file: string, { stack }: Declared): number | undefined {
    return framesOf({ modules: this.modules }, stack).find((frame) => frame.file === file)?.line;
  }

  close(): void {
    this.instance?.release();
  }

  private async runOne(start: Start, test: number, fuel: number): Promise<Run> {
    const verdict = await this.attempt(start, fuel, (guest) => {
      guest.request("run", test);
      guest.finishJobs();
      return guest.request<Partial<Verdict> | null>("verdict");
    });
    if (!verdict) return { status: "stopped", fuel, reached: [] };
    const { isPassed, reached } = verdict;
    return {
      status: isPassed === undefined ? "stopped" : isPassed ? "passed" : "failed",
      fuel: fuel - (this.instance as Instance).fuelLeft,
      reached: Object.keys(Object(reached)).map(Number),
    };
  }

  private async start(start: Start): Promise<boolean> {
    if (!this.instance?.usable || !this.rewind?.()) await this.boot();
    return (
      (await this.attempt(undefined, LOAD_FUEL, (guest) => guest.request("start", start))) === true
    );
  }

  private async boot(): Promise<void> {
    const instance = (this.instance = await Instance.boot(this.bundle, Infinity));
    for (const [file, module] of this.modules) {
      try {
        if ("code" in module)
          instance.define(file, labelOf({ modules: this.modules }, file), module.code);
      } catch (error) {
        if (!(error instanceof Unparsable || error instanceof Stopped)) throw error;
        this.modules.set(file, { fault: { file, text: error.message } });
        return this.boot();
      }
    }
    instance.request("link", linksOf(this.modules));
    this.rewind = instance.checkpoint();
  }

  /**
   * Undefined if the guest had to be stopped. On a busy machine, it is tried again with more time.
   * @param started - the start that the task relies on
   */
  private async attempt<Answer>(
    started: Start | undefined,
    fuel: number,
    task: (guest: Instance) => Answer,
  ): Promise<Answer | undefined> {
    for (let timeoutMs = timeFor(fuel); ; timeoutMs *= 3) {
      const instance = this.instance as Instance;
      instance.beginCheck(fuel);
      try {
        return instance.watch(() => task(instance), timeoutMs);
      } catch (error) {
        if (error instanceof Stopped) return undefined;
        if (!(error instanceof OutOfTime)) throw error;
      }
      if (!started) await this.boot();
      else if (!(await this.start(started))) return undefined;
    }
  }
}

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
