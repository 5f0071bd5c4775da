// Jest's `describe`, `test` and hooks, for a place where Jest itself cannot run.
import { withEach, type Body, type Declare } from "./each";

const HOOKS = ["beforeAll", "beforeEach", "afterEach", "afterAll"] as const;
type Hook = (typeof HOOKS)[number];
type Mode = "only" | "skip" | undefined;

interface Block {
  title: string;
  mode?: Mode;
  hooks: [Hook, Body][];
  /** Once it is entered: what its `beforeAll` hooks threw. */
  errors?: unknown[];
}

export interface Test {
  name: string;
  /** Its name, after the titles of the blocks around it. */
  title: string;
  /** Where it was declared. */
  stack: string;
  body: Body;
  modes: Mode[];
  /** From the outermost in. */
  blocks: Block[];
  isFailing: boolean;
}

let declared: Test[] = [];
let open: Block[] = [{ title: "", hooks: [] }];
let entered: Block[] = [];

/** Makes ready for another file. */
export function forgetTests(): void {
  [declared, open, entered] = [[], [{ title: "", hooks: [] }], []];
}

const nameOf = (title: unknown): string => (typeof title === "function" ? title.name : `${title}`);

function describeAs(mode?: Mode): Declare {
  return withEach((title, body) => {
    open.push({ title: nameOf(title), mode, hooks: [] });
    (body as Body)();
    open.pop();
  });
}

function testAs(mode?: Mode, isFailing = false): Declare {
  return withEach((title, body) => {
    if (entered.length > 0) throw new Error("Tests cannot be nested.");
    if (!body && mode !== "skip") throw new Error("A test needs a function.");
    declared.push({
      name: nameOf(title),
      title: [...open.slice(1).map((block) => block.title), nameOf(title)].join(" "),
      stack: String(new Error().stack),
      body: body as Body,
      modes: [...open.map((block) => block.mode), mode],
      blocks: [...open],
      isFailing,
    });
  });
}

const withModes = (as: (mode?: Mode) => Declare): Declare =>
  Object.assign(as(), { only: as("only"), skip: as("skip") });

const test = Object.assign(withModes(testAs), {
  todo: testAs("skip"),
  failing: testAs(undefined, true),
  concurrent: withModes(testAs),
});

/** The names that every test file can use, but for `expect` and `jest`. */
export const globals = {
  describe: withModes(describeAs),
  fdescribe: describeAs("only"),
  xdescribe: describeAs("skip"),
  test,
  it: test,
  fit: testAs("only"),
  xit: testAs("skip"),
  xtest: testAs("skip"),
  ...Object.fromEntries(
    HOOKS.map((hook) => [hook, (body: Body) => void open.at(-1)?.hooks.push([hook, body])]),
  ),
};

export const hasNoTest = (): boolean => declared.length === 0;

/** The tests that have been declared, without those that Jest would skip. */
export function testsToRun(): Test[] {
  const tests = declared.filter(({ modes }) => !modes.includes("skip"));
  const focused = tests.filter(({ modes }) => modes.includes("only"));
  return focused.length > 0 ? focused : tests;
}

async function thrownBy(body: Body): Promise<unknown[]> {
  try {
    if (body.length === 0) await body();
    else await new Promise((pass, fail) => body((error: unknown) => (error ? fail : pass)(error)));
    return [];
  } catch (error) {
    return [error];
  }
}

async function runHooks(kind: Hook, blocks: Block[]): Promise<unknown[]> {
  const errors: unknown[] = [];
  for (const [hook, body] of blocks.flatMap(({ hooks }) => hooks)) {
    if (hook === kind) errors.push(...(await thrownBy(body)));
  }
  return errors;
}

async function runBody({ body, isFailing }: Test): Promise<unknown[]> {
  const errors = await thrownBy(body);
  if (!isFailing) return errors;
  return errors.length > 0 ? [] : [new Error("This test is marked as failing, but it passed.")];
}

/** Runs a test with its hooks, and gives what they threw. Tests may be left out, but not reordered. */
export async function runTest(test: Test, beforeEach: () => void): Promise<unknown[]> {
  const { blocks } = test;
  await runHooks("afterAll", entered.filter((block) => !blocks.includes(block)).reverse());
  entered = blocks;
  for (const block of blocks) block.errors ??= await runHooks("beforeAll", [block]);
  beforeEach();
  let errors = blocks.flatMap((block) => block.errors ?? []);
  if (errors.length === 0) errors = await runHooks("beforeEach", blocks);
  if (errors.length === 0) errors = await runBody(test);
  return [...errors, ...(await runHooks("afterEach", blocks.toReversed()))];
}
