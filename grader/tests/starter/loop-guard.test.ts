import { parseCode } from "../../../starter/kit/code/compile/code";
import { linksOf, modulesOf } from "../../../starter/kit/code/run/emit";
import { Loader } from "../../../starter/kit/code/run/loader";
import { starterOf } from "../../submission/compile/starter";

const SCAN = `export function scan(side = 20) {
  for (let x = 0; x < side; x++) for (let y = 0; y < side; y++) if (x + y === 2 * side - 2) return x;
}`;

/** A function with this body, which starts on line 2 of main.ts. */
function guarded(body: string) {
  const main = `import { scan } from "./scan"; export function run() {\n${body}\n}`;
  const sources = new Map(Object.entries({ "main.ts": main, "scan.ts": SCAN }));
  const modules = modulesOf(parseCode(starterOf("robots"), sources), { guardsLoops: true });
  const factoryOf = (file: string) => (0, eval)((modules.get(file) as { code: string }).code);
  return new Loader(linksOf(modules), factoryOf).load("main.ts").run as () => unknown;
}

test.each([
  ["alone", "while (true) {}", 2, "1,000,000"],
  [
    "around loops",
    "for (;;)\nfor (let x = 0; x < 20; x++) for (let y = 0; y < 20; y++);",
    2,
    "23,753",
  ],
  ["around a call to another file", "do scan(); while (true);", 2, "23,753"],
  ["around callbacks", "for (;;) Array(400).fill(0).some((one) => one > 0);", 2, "24,938"],
  ["around a longer loop", "for (;;)\nfor (let i = 0; i < 50_000; i++);", 2, "1,000"],
  ["inside a long loop", "for (let i = 0; i < 9000; i++)\nwhile (i === 5000) scan();", 3, "23,753"],
  [
    "around one that is caught",
    "for (;;)\ntry { for (;;) throw 1; } catch { scan(); }",
    2,
    "23,697",
  ],
])("an endless loop %s is the one that is named", (_, body, line, turns) => {
  expect(guarded(body)).toThrow(
    `The loop at main.ts:${line} seems endless: it was stopped after ${turns} turns.`,
  );
});

test.each([
  ["a million turns", "let n = 0; while (n < 1e6) n++; return n;", 1e6],
  ["10,000 scans", "let n = 0; while (n < 1e4) n += scan(20) / 19; return n;", 1e4],
  [
    "a large scan for each square",
    "let n = 0; while (n < 400) n += scan(200) / 199; return n;",
    400,
  ],
  [
    "a generator that waits while other loops run",
    `function* ids() { for (let id = 1; ; id++) yield id; }
    const all = ids();
    return Array(30_000).fill(0).map(() => scan() && all.next().value).pop();`,
    30_000,
  ],
  ["a value that is thrown and caught", 'try { throw "mine"; } catch (it) { return it; }', "mine"],
  ["an arrow function that gives an object", "return ((a) => ({ a }))(1).a;", 1],
])("%s is left alone", (_, body, result) => {
  expect(guarded(body)()).toBe(result);
});

test("calls do not add up, even after a loop was stopped", () => {
  expect(guarded("for (;;) scan();")).toThrow("seems endless");
  const run = guarded("return scan();");
  expect(new Set(Array.from({ length: 100_000 }, run))).toEqual(new Set([19]));
});
