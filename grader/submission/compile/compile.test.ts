import fs from "node:fs";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { linksOf } from "../../../starter/kit/code/run/emit";
import { Loader } from "../../../starter/kit/code/run/loader";
import type { Compiled } from "./compile";
import { kitPath } from "../../files/kit";
import { compiled, edited, type Edits } from "../../tests/support/compiled";

const robots = (edits: Edits) => compiled("robots", edited("robots", edits));
const faults = ({ modules }: Compiled) =>
  [...modules.values()].flatMap((module) => ("fault" in module ? module.fault : []));

function moduleOf({ modules }: Compiled, file: string) {
  const module = modules.get(file)!;
  if ("fault" in module) throw new Error(module.fault.text);
  return module;
}

/** Runs this file's own fixtures. */
function run(result: Compiled, file: string) {
  const factoryOf = (name: string) => new Function(`return ${moduleOf(result, name).code}`)();
  return new Loader(linksOf(result.modules), factoryOf).load(file);
}

describe.each(["jman", "robots"] as const)("%s", (name) => {
  test.each(["starter", "solution"] as const)("the %s compiles cleanly", (side) => {
    const result = compiled(name, edited(name, {}, side));
    expect(result.typeErrors).toEqual([]);
    expect(faults(result)).toEqual([]);
  });
});

test.each(["./Player", "./Player.js", "./Player.ts", "./sub/../Player", "./sub"])(
  "%s resolves",
  (path) => {
    const result = robots({
      "sub/index.ts": `export { Player } from "../Player";`,
      "a.ts": `import { Player } from "${path}"; export const x: number = new Player(4, 0, 9, 9).getX();`,
    });
    expect(result.typeErrors).toEqual([]);
    expect(run(result, "a.ts").x).toBe(4);
  },
);

test("an import in the wrong case runs, and is no error", () => {
  const sources = edited("robots", { "Robot.ts": [["./Player", "./player"]] });
  const result = compiled("robots", sources);
  expect(moduleOf(result, "Robot.ts").imports).toEqual({ "./player": "Player.ts" });
  expect(result.typeErrors).toEqual([]);
  expect(result.diagnoses).toMatchObject([
    { file: "Robot.ts", line: 1, text: expect.stringContaining("letter case") },
  ]);
  expect(compiled("robots", sources, new Map([["Player.ts", "player.ts"]])).diagnoses).toEqual([]);
});

test("nothing in a submission makes the compiler touch the host", () => {
  const path = kitPath("solution", "jman", "src", "colors").replaceAll("\\", "/");
  const sources = edited("robots", {
    "a.ts": `/// <reference path="${path}.ts" />
      /// <reference types="node" />
      /// <reference lib="dom" />
      import "${path}"; import "../Player"; import type { Node } from "typescript";
      export let a: import("${path}").X | Node = [process, document];`,
  });
  compiled("robots");
  const spies = (
    ["readFileSync", "statSync", "existsSync", "readdirSync", "openSync"] as const
  ).map((name) => jest.spyOn(fs, name));
  const result = compiled("robots", sources);
  const calls = spies.flatMap((spy): unknown[] => spy.mock.calls);
  jest.restoreAllMocks();
  expect(calls).toEqual([]);
  expect(result.program.getSourceFiles()).toHaveLength(5);
  expect(moduleOf(result, "a.ts").imports).toEqual({});
  expect(JSON.stringify(result.typeErrors)).toMatch(/process.*document/);
});

test("a message names files as the student does", () => {
  const { typeErrors } = robots({ "a.ts": `import * as p from "./Player"; p.nothing;` });
  expect(typeErrors[0].text).toContain(`import("./Player")`);
});

test("a file that was not handed in is a fault, and no one else's error", () => {
  const result = robots({ "Player.ts": null });
  expect(faults(result)).toEqual([{ file: "Player.ts", text: "Player.ts was not handed in." }]);
  expect(result.typeErrors).toEqual([]);
});

test("a given file is used as handed in", () => {
  expect(run(robots({ "RobotApp.ts": "export const mine = 1;" }), "RobotApp.ts").mine).toBe(1);
});

test("a syntax error costs its file alone", () => {
  const result = robots({ "Player.ts": "export class Player {\n  getX( {\n}" });
  expect(result.trees.has("Player.ts")).toBe(false);
  expect(faults(result)).toEqual([{ file: "Player.ts", line: 2, text: expect.any(String) }]);
  expect(result.typeErrors).toEqual(faults(result));
  expect(moduleOf(result, "Robot.ts").imports).toEqual({ "./Player": "Player.ts" });
});

test("each file is translated on its own, type errors or not", () => {
  const result = robots({
    "e.ts": "export const enum E { A = 7 }",
    "loud.ts": "export class Loud {} throw new Error('loaded');",
    "a.ts": `import { E } from "./e"; import { Loud } from "./loud";
      class A { field?: Loud; constructor(public e: string = E.A) {} }
      export const entries = Object.entries(new A());`,
  });
  expect(result.typeErrors).toMatchObject([{ file: "a.ts", line: 2 }]);
  expect(run(result, "a.ts").entries.sort()).toEqual([
    ["e", 7],
    ["field", undefined],
  ]);
  expect(run(result, "a.ts").A).toHaveProperty("name", "A");
});

test("emitted code leads back to the student's line", () => {
  const { code, sourceMap } = moduleOf(
    robots({ "a.ts": "type T = 1;\n\n// Why.\n\nthrow 1;" }),
    "a.ts",
  );
  const line = code.split("\n").findIndex((text) => text.startsWith("throw")) + 1;
  expect(originalPositionFor(new TraceMap(sourceMap), { line, column: 0 }).line).toBe(5);
});

test("an import alias runs", () => {
  const text = "enum Way { Up = 7 } import Up = Way.Up; export const up = Up;";
  expect(run(robots({ "a.ts": text }), "a.ts").up).toBe(7);
});

test("one submission's global declarations do not reach the next", () => {
  const use = "export const n: number = [1].extra;";
  const declaration = "declare global { interface Array<T> { extra: number } }";
  expect(robots({ "a.ts": declaration + use }).typeErrors).toEqual([]);
  expect(robots({ "a.ts": use }).typeErrors).toHaveLength(1);
});

test.each([
  ["parentheses", `${"(".repeat(5000)}1${")".repeat(5000)}`],
  ["calls", `f${"()".repeat(5000)}`],
])("5,000 nested %s cost only their file", (_, text) => {
  const result = robots({ "A.ts": text });
  expect(faults(result)).toEqual([{ file: "A.ts", text: expect.stringContaining("too deeply") }]);
  expect(result.typeErrors).toEqual(faults(result));
});

test("a runaway type costs only the type check of its file", () => {
  const result = robots({
    "A.ts": `type Grow<T, N extends 0[]> = N["length"] extends 40 ? T : Grow<[T, 0], [...N, 0]> | Grow<[T, 1], [...N, 0]>;
      export const a: Grow<0, []> = 1;`,
    "z.ts": "export const z: string = 1;",
  });
  expect(result.typeErrors).toMatchObject([
    { file: "A.ts", text: expect.stringContaining("too complex") },
    { file: "z.ts", line: 1 },
  ]);
  expect(run(result, "A.ts").a).toBe(1);
});
