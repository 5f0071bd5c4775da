// The entry point inside QuickJS for a student's tests. They run beside the hidden solutions, and
// may change any built-in, so all that is secret stays in the variables of this file.
import { Loader, type Factory, type Links } from "../../../../starter/kit/code/run/loader";
import { JEST_GLOBALS } from "../../../../starter/kit/code/own-tests/files";
import { seeded } from "../../sandbox/guest/chance";
import { makeRepeatable } from "../../sandbox/guest/lockdown";
import { REFERENCE, type Declared, type Start, type Verdict } from "../protocol";
import { expect, hadDueAssertions, jest } from "./expect";
import { globals as declarations, runTest, testsToRun, type Test } from "./suite";

const { parse, stringify } = JSON;
const { create } = Object;
const globals = { ...declarations, expect, jest };

const factories: Record<string, Factory> = create(null);
let links: Links;
let start: Start = { file: "", solution: REFERENCE, seed: 0 };
let tests: Test[] = [];
let reached: Verdict["reached"] = create(null);
let isPassed: boolean | undefined;

function isOn(departure: number): boolean {
  reached[departure] = true;
  return departure === start.solution;
}

// A test draws from a stream of its own, so that the coins it tosses fall the same on every solution.
let [testsDraw, solutionsDraw] = [seeded(0), seeded(0)];
const random = (): number => testsDraw();
const solutionsMath: Math = Object.assign(create(Math), {
  random: () => (Math.random === random ? solutionsDraw() : Math.random()),
});

function reseed(): void {
  testsDraw = seeded(-start.seed);
  solutionsDraw = seeded(start.seed);
}

const requests: Record<string, (...args: never[]) => unknown> = {
  /** `make` gives a file's factory. Only a hidden solution's takes the arguments. */
  define(file: string, make: (switches: typeof isOn, math: Math) => Factory): void {
    factories[file] = make(isOn, solutionsMath);
  },
  link: (given: Links) => void (links = { ...given, [JEST_GLOBALS]: { imports: {} } }),
  /** Gives whether the file loads. */
  start(given: Start): boolean {
    start = given;
    reseed();
    let isLoaded = false;
    const loaded = (file: string): void => void (isLoaded ||= file === start.file);
    new Loader(links, (file) => factories[file], { loaded }).load(start.file);
    tests = testsToRun();
    return isLoaded;
  },
  list: (most: number): Declared[] =>
    tests.slice(0, most).map(({ title, stack }) => ({ title: title.slice(0, 200), stack })),
  run(index: number): void {
    isPassed = undefined;
    const startOver = (): void => {
      hadDueAssertions();
      reseed();
    };
    void runTest(tests[index], startOver).then(
      (errors) => (isPassed = errors.length === 0 && hadDueAssertions()),
    );
  },
  verdict(): Verdict {
    const verdict = { isPassed, reached };
    reached = create(null);
    return verdict;
  },
};

export default function boot(): (json: string, make?: unknown) => string {
  makeRepeatable(random);
  Object.assign(globalThis, globals);
  // It would give a test the solution's source.
  Function.prototype.toString = () => "function () { [native code] }";
  factories[JEST_GLOBALS] = (exported) => Object.assign(exported, globals) && {};
  return (json, make) => {
    try {
      const request = parse(json) as [string, never];
      return `[${stringify(requests[request[0]](request[1], make as never)) ?? null},false]`;
    } catch {
      return "[null,false]";
    }
  };
}
