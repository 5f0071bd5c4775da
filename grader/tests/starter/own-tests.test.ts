// A student's own tests, under their Jest and their commands, against the grader's sandbox.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { suitesOf } from "../../dev/audit/suites";
import { kitPath } from "../../files/kit";
import { ROBOTS_HEAD, tryOwn } from "../support/own-tests";
import { scratchFolder } from "../support/scratch";
import { isStarterFile } from "./student-folder";

const { at, write, read } = scratchFolder();
fs.cpSync(kitPath("starter"), at(), { recursive: true, filter: isStarterFile });
fs.cpSync(kitPath("solution"), at(), { recursive: true, filter: (file) => !/json$/.test(file) });
fs.symlinkSync(kitPath("node_modules"), at("node_modules"), "junction");

const node = (...args: string[]) =>
  spawnSync(process.execPath, args, { cwd: at(), encoding: "utf8" }).stdout;

/** Each is tried as it is, and with `.not`. */
const ASSERTIONS =
  `(0).toBe(-0); (NaN).toBe(NaN); ([1]).toBe([1]); (p()).toEqual(p()); (p()).toEqual(p(2));
({ a: 1, b: undefined }).toEqual({ a: 1 }); ({ a: 1, b: undefined }).toStrictEqual({ a: 1 });
(new Set([1, 2])).toEqual(new Set([2, 1])); (new Map([[1, 2]])).toEqual(new Map([[1, 3]]));
({ a: { b: 1, c: 2 } }).toMatchObject({ a: { b: 1 } }); ([1, 2]).toContain(2); ([[1]]).toContain([1]);
(new Set([1])).toContain(1); ("abc").toContain("bc"); ([[1]]).toContainEqual([1]); ("abc").toMatch(/B/i);
("abc").toMatch("b."); ("ab").toHaveLength(2); ({ a: [1] }).toHaveProperty("a.0", 1); (0.304).toBeCloseTo(0.3);
(0.36).toBeCloseTo(0.3, 1); (1).toBeGreaterThan(1); (1).toBeGreaterThanOrEqual(1); (1).toBeLessThan(2);
("1").toBeLessThanOrEqual(2); (null).toBeNull(); (null).toBeDefined(); (null).toBeUndefined(); (NaN).toBeNaN();
("").toBeTruthy(); (0).toBeFalsy(); (p()).toBeInstanceOf(Player); (boom).toThrow(); (p).toThrow();
(boom).toThrow("oo"); (boom).toThrow(/^x/); (boom).toThrow(RangeError); (boom).toThrow(TypeError);
([1, 2]).toEqual(expect.arrayContaining([2])); ({ a: 1 }).toEqual({ a: expect.any(String) });
({ a: "hi" }).toEqual(expect.objectContaining({ a: expect.stringMatching(/h/) })); ([null]).toEqual([expect.anything()]);
(called).toHaveBeenCalled(); (called).toHaveBeenCalledTimes(2); (called).toHaveBeenCalledWith(1, [2]);
(called).toHaveBeenLastCalledWith(1); (called).toHaveReturnedWith(7); (4).toBeEven()`
    .split(/;\s+/)
    .flatMap((one) => [one, one.replace(/\)\.to/, ").not.to")]);

const VARIED = {
  "matchers.test.ts": `${ROBOTS_HEAD}
    const p = (x = 1) => new Player(x, 1, 5, 5);
    const boom = () => { throw new RangeError("boom"); };
    const called = jest.fn(() => 7); called(1, [2]);
    expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0, message: () => "" }) });
    ${ASSERTIONS.map((one, index) => `test("${index}", () => expect${one});`).join("\n")}`,
  "hooks.test.ts": `const log: string[] = [];
    beforeAll(() => { log.push("A"); }); beforeEach(() => { log.push("b"); }); afterEach(() => { log.push("e"); });
    test("first", () => expect(log.join("")).toBe("Ab"));
    describe("outer", () => {
      beforeAll(() => { log.length = 0; }); afterAll(() => { log.push("Z"); });
      it("sees a later hook", () => expect(log.join("")).toBe("bc"));
      beforeEach(() => { log.push("c"); }); afterEach(() => { log.push("d"); });
      describe("inner", () => { it("nests", () => expect(log.join("")).toBe("bcdebc")); });
    });
    test("last", () => expect(log.join("")).toMatch(/deZb$/));
    describe("bad beforeAll", () => { beforeAll(() => { throw new Error(); });
      test("one", () => {}); });
    describe("bad beforeEach", () => { beforeEach(() => { throw new Error(); });
      test("two", () => {}); });
    describe("bad afterEach", () => { afterEach(() => expect(1).toBe(2));
      test("three", () => {}); });`,
  "tables.test.ts": `import { describe, expect, test } from "@jest/globals";
    import { twice } from "./lib/help.js";
    test.each([[1, 2], [2, 5]])("twice %i is %d, row %#", (a, b) => expect(twice(a)).toBe(b));
    test.each(["a", "b"])("%s is a", (letter) => expect(letter).toBe("a"));
    test.each([{ a: { b: 1 } }, { a: { b: 2 } }])("$a.b is 1", ({ a }) => expect(a.b).toBe(1));
    test.each\`
      a | b
      \${1} | \${2}
      \${3} | \${7}
    \`("$a gives $b", ({ a, b }) => expect(twice(a)).toBe(b));
    describe.each([1, 2])("with %i", (n) => { test("is odd", () => expect(n % 2).toBe(1)); });`,
  "lib/help.ts": `export const twice = (n: number) => 2 * n;`,
  "flow.test.ts": `${ROBOTS_HEAD}
    test("awaits", async () => { await null; expect(1).toBe(2); });
    test("resolves", () => expect(Promise.resolve(1)).resolves.toBe(1));
    test("rejects", () => expect(Promise.resolve(1)).rejects.toThrow());
    test("done", (done) => { Promise.resolve().then(() => done()); });
    test("done badly", (done) => { done(new Error()); });
    test("too few", () => { expect.assertions(2); expect(1).toBe(1); });
    test("none", () => { expect.hasAssertions(); });
    test("a type error", () => { const n: string = 1; expect(n).toBe(1); });
    test("a string", () => { throw "no"; });
    test("nests", () => { test("inner", () => {}); });
    test.failing("known", () => expect(1).toBe(2));
    test.failing("mended", () => {});
    test.skip("skipped", () => { throw 1; }); xit("too", () => { throw 1; }); test.todo("later");
    describe.skip("all", () => { test("of it", () => { throw 1; }); });
    test("spies", () => {
      const player = new Player(1, 1, 3, 3), hit = jest.spyOn(player, "hit");
      new Robot(1, 2, 1, player).move();
      expect(hit).toHaveBeenCalledTimes(1);
      jest.restoreAllMocks();
      expect(jest.isMockFunction(player.hit)).toBe(false);
    }, 1000);`,
  "only.test.ts": `test("out", () => { throw 1; });
    test.only("in", () => { throw 1; });
    describe.only("block", () => { test("in too", () => {}); });`,
};

const blind = (name: string, index: number) =>
  Object.fromEntries([...suitesOf(name)[index]].map(([file, text]) => [file.slice(6), text]));

test.each([
  ["varied tests", "robots", VARIED, 50],
  ["a suite", "robots", blind("robots", 4), 0],
  ["a suite", "jman", blind("jman", 3), 0],
])("Jest and the sandbox agree on %s of %s", async (_, name, files, leastFailed) => {
  for (const [file, text] of Object.entries(files)) write(`${name}/steps/${file}`, text);
  const tests = Object.keys(files).filter((file) => file.endsWith(".test.ts"));
  const args = ["--json", "-i", "--runTestsByPath", ...tests.map((one) => `${name}/steps/${one}`)];
  const real = JSON.parse(node(kitPath("node_modules/jest/bin/jest.js"), ...args));
  for (const file of Object.keys(files)) fs.rmSync(at(name, "steps", file));
  const failed = real.testResults
    .flatMap(({ assertionResults }) => assertionResults)
    .flatMap(({ status, fullName }) => (status === "failed" ? fullName : []));

  const { counting, setAside } = await tryOwn(name, files);
  expect(setAside.map(({ text }) => /^"(.*)" /.exec(text)?.[1]).sort()).toEqual(failed.sort());
  expect(counting).toBe(real.numPassedTests);
  expect(failed.length).toBeGreaterThanOrEqual(leastFailed);
  expect(counting).toBeGreaterThan(30);
});

test("submit packs tests and included files, and both commands warn of what cannot be graded", () => {
  const manifest = JSON.parse(read("robots/assignment.json"));
  const terms = { gradesTests: true, include: ["AI-USE.md", "notes/*.md"] };
  write("robots/assignment.json", JSON.stringify({ ...manifest, ...terms }));
  write("robots/notes/plan.md", "A plan.");
  write("robots/src/Player.test.ts", `import "./Player";\ntest("beside", () => {});`);
  write("robots/steps/help.ts", `import fs from "node:fs";\nexport const help = fs;`);
  write(
    "robots/steps/my.test.ts",
    `import { help } from "./help";
    test("fine", () => { const process = { setTimeout: help }; expect(process.setTimeout).toBe(help); });
    test("timers", () => { jest.useFakeTimers(); structuredClone(1); jest.useRealTimers(); });
    test("long", () => { for (let i = 0; i < 1e6; i++) Math.random(); });`,
  );
  const [tested, submitted] = ["test", "submit"].map((one) => node("kit/run.js", one, "robots"));
  expect(tested).toContain("Your own tests: 4 of 4 pass.");
  for (const output of [tested, submitted]) {
    expect(output.match(/\S+ {2}The grader cannot.*|"long" plays/g)).toEqual([
      "robots/steps/my.test.ts:3  The grader cannot run a test that uses jest.useFakeTimers.",
      "robots/steps/my.test.ts:3  The grader cannot run a test that uses structuredClone.",
      "robots/steps/my.test.ts:3  The grader cannot run a test that uses jest.useRealTimers.",
      'robots/steps/help.ts:1  The grader cannot run a test that uses "node:fs".',
      '"long" plays',
    ]);
  }
  expect(submitted).toContain(
    "6 files.\n  Player.ts\n  Robot.ts\n  src/Player.test.ts\n  steps/my.test.ts\n  steps/help.ts\n  notes/plan.md\n",
  );
  expect(submitted).toContain("robots/AI-USE.md is missing.");
});
