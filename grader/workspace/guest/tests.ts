// The worker that runs the steps and a student's own tests, as Jest does in a terminal.
import { expect } from "expect";
import { ModuleMocker } from "jest-mock";
import { JEST_GLOBALS } from "../../../starter/kit/code/own-tests/files";
import { Loader, type Exports, type Factory } from "../../../starter/kit/code/run/loader";
import { seedDraws } from "../../../starter/kit/work/draws";
import { MAX_PRINTS } from "../../../starter/kit/work/limits";
import type { TestEvent } from "../../../starter/kit/work/project";
import {
  forgetTests,
  globals,
  hasNoTest,
  runTest,
  testsToRun,
} from "../../judging/own-tests/guest/suite";
import { overhearConsole } from "./console";
import { evaluate } from "./evaluate";
import type { Program, TestJob } from "./protocol";

type Load = (file: string) => Exports;
type Playable = (classes: Exports, useRandom: (random: () => number) => void) => string | undefined;

const record: (event: TestEvent) => void = postMessage.bind(globalThis);
const draws = { count: 0 };
let prints = 0;

const mocker = new ModuleMocker(globalThis);
const mocking = [
  ...["fn", "spyOn", "mocked", "isMockFunction", "replaceProperty"],
  ...["clearAllMocks", "resetAllMocks", "restoreAllMocks"],
].map((name) => [name, Reflect.get(mocker, name).bind(mocker)]);
const jest = { ...Object.fromEntries(mocking), setTimeout: (): void => undefined };
const jestGlobals = { ...globals, expect, jest };

/** A message, and a line for each call that led to it. Engines write their stacks differently. */
function textOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return `Threw ${thrown}`;
  const stack = String(thrown.stack).replace(thrown.message, "");
  const places = stack.match(/(?<=[ (@]\/)\S+\.ts:\d+:\d+/g) ?? [];
  return [`${thrown}`, ...places.map((place) => `    at ${decodeURI(place)}`)].join("\n");
}

function factoriesOf({ name, links, code }: Program): Record<string, Factory> {
  const factories: Record<string, Factory> = {};
  for (const file of Object.keys(code)) {
    try {
      factories[file] = evaluate(`${name}/src/${file}`, code[file]);
    } catch (error) {
      links[file] = { fault: `${file} cannot be run: ${error}.` };
    }
  }
  return factories;
}

/** A fresh copy of all code, in which the game's classes are loaded in the page's order. */
function freshCode({ program, modules }: TestJob, factories: Record<string, Factory>): Load {
  const src = `${program.name}/src/`;
  const loader = new Loader(program.links, (file) => factories[file]);
  const loaded = new Map<string, Exports>();
  function load(file: string): Exports {
    const module = modules[file];
    if (!module) return loader.load(file.slice(src.length));
    if ("fault" in module) throw new Error(module.fault);
    if (!loaded.has(file)) {
      const require = (specifier: string): Exports => {
        if (specifier === JEST_GLOBALS) return jestGlobals;
        if (/^(node:)?console$/.test(specifier)) return { ...console };
        if (Object.hasOwn(module.imports, specifier)) return load(module.imports[specifier]);
        throw new Error(`Cannot find module '${specifier}' from '${file}'`);
      };
      const exported = {};
      loaded.set(file, exported);
      evaluate<Factory>(file, module.code)(exported, require);
    }
    return loaded.get(file) as Exports;
  }
  load(`${program.name}/view/student.ts`);
  return load;
}

async function runFile(file: string, job: TestJob, load: Load, reseed: () => void): Promise<void> {
  forgetTests();
  const whyUnplayable = load(file).whyUnplayable as Playable | undefined;
  if (whyUnplayable) {
    globals.test("the game can be played", () => {
      const classes = load(`${job.program.name}/view/student.ts`);
      const why = whyUnplayable(classes, (random) => (Math.random = random));
      if (why) throw new Error(why);
    });
  }
  if (hasNoTest() && job.own.includes(file))
    throw new Error("Your test suite must contain at least one test.");
  for (const test of testsToRun()) {
    prints = draws.count = 0;
    record({ kind: "test", title: test.name });
    const errors = await runTest(test, reseed);
    errors.push(...expect.extractExpectedAssertionsErrors().map(({ error }) => error));
    const error = errors.length > 0 ? textOf(errors[0]) : undefined;
    record({ kind: "testDone", error, draws: draws.count });
  }
}

async function run(job: TestJob): Promise<void> {
  Object.assign(Error, { stackTraceLimit: 100 });
  Object.assign(globalThis, jestGlobals, { specGaps: async () => job.specGaps });
  overhearConsole(
    () => prints++ < MAX_PRINTS,
    (text) => record({ kind: "print", text }),
  );
  const factories = factoriesOf(job.program);
  for (const path of [...job.given, ...job.own]) {
    record({ kind: "file", path });
    try {
      const reseed = seedDraws(draws);
      await runFile(path, job, freshCode(job, factories), reseed);
    } catch (thrown) {
      record({ kind: "fileDone", error: textOf(thrown) });
    }
    mocker.restoreAllMocks();
  }
  record({ kind: "end" });
}

addEventListener("message", ({ data }) => void run(data), { once: true });
