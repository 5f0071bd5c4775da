// Jest's `describe`, `test` and hooks, for a place where Jest itself cannot run.
import { withEach, type Body, type Declare } from "./each";
import { expect, hadDueAssertions, jest } from "./expect";

const HOOKS = ["beforeAll", "beforeEach", "afterEach", "afterAll"] as const;
type Hook = (typeof HOOKS)[number];
type Mode = "only" | "skip" | undefined;

interface Block {
  title: string;
  mode?: Mode;
  hooks: [Hook, Body][];
  /** Once it is entered: whether its `beforeAll` hooks passed. */
  isReady?: boolean;
}

export interface Test {
  /** With the titles of the blocks around it. */
  title: string;
  /** Where it was declared. */
  stack: string;
  body: Body;
  modes: Mode[];
  /** From the outermost in. */
  blocks: Block[];
  isFailing: boolean;
}

const declared: Test[] = [];
const open: Block[] = [{ title: "", hooks: [] }];
let entered: Block[] = [];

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

/** The names that every test file can use. */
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
  expect,
  jest,
};

/** The tests that have been declared, without those that Jest would skip. */
export function testsToRun(): Test[] {
  const tests = declared.filter(({ modes }) => !modes.includes("skip"));
  const focused = tests.filter(({ modes }) => modes.includes("only"));
  return focused.length > 0 ? focused : tests;
}

async function passes(body: Body): Promise<boolean> {
  try {
    if (body.length === 0) await body();
    else await new Promise((pass, fail) => body((error: unknown) => (error ? fail : pass)(error)));
    return true;
  } catch {
    return false;
  }
}

async function hooksPass(kind: Hook, blocks: Block[]): Promise<boolean> {
  let isPassed = true;
  for (const [hook, body] of blocks.flatMap(({ hooks }) => hooks)) {
    if (hook === kind && !(await passes(body))) isPassed = false;
  }
  return isPassed;
}

/** Runs a test with its hooks, and tells whether it passed. Tests may be left out, but not reordered. */
export async function runTest(test: Test, beforeEach: () => void): Promise<boolean> {
  const { blocks, body, isFailing } = test;
  await hooksPass("afterAll", entered.filter((block) => !blocks.includes(block)).reverse());
  entered = blocks;
  for (const block of blocks) block.isReady ??= await hooksPass("beforeAll", [block]);
  hadDueAssertions();
  beforeEach();
  const isReady = blocks.every((block) => block.isReady) && (await hooksPass("beforeEach", blocks));
  const isPassed = isReady && (await passes(body)) !== isFailing;
  return (await hooksPass("afterEach", blocks.toReversed())) && isPassed && hadDueAssertions();
}
