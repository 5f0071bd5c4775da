import { kitPath } from "../files/kit";
import { checkOf, edited, gradeBeforeAll, lostRules, placeOf } from "./support/cases";

/** J*Man's solution, with code put at the start of the block's act, or at the top of its file. */
const inAct = (code, top = "") =>
  edited("jman", {
    "Block.ts": [
      ["void {}", `void {\n${code}\n}`],
      ["/** A white", `${top}\n$&`],
    ],
  });
const atLoad = (code) => inAct("", code);
const SECRET = kitPath("solution", "robots", "src", "Robot").replaceAll("\\", "/");

const inMethod = {
  loop: [inAct("for (let i = 0; i >= 0; i = Math.abs(i)) {}"), /endless loop/, "for (let"],
  caughtLoop: [inAct("for (;;) try { for (;;) this.getX(); } catch {}"), /endless loop/, "try"],
  bareLoop: [inAct("let n = 0;\nwhile (n >= 0) {\nn = 1;\n}"), /endless loop/, "while"],
  builtIn: [inAct("Array(2 ** 32 - 1).indexOf(1);"), /inside a built-in/, "indexOf"],
  regex: [inAct('/(a+)+$/.test("a".repeat(60) + "b");'), /endless loop/, "repeat"],
  logging: [inAct('for (;;) console.log("debug", gui);'), /endless loop/, "console.log"],
  bigObjects: [
    inAct("for (const all = []; ; ) all.push(Array(1e5).fill(1));"),
    /memory/,
    "all.push",
  ],
  smallObjects: [
    inAct("for (let list = {}; ; ) list = Object({ list });"),
    /memory|endless/,
    "list",
  ],
  caughtMemory: [
    inAct("try { for (const a = []; ; ) a.push(new ArrayBuffer(1e6)); } catch {}"),
    /memory/,
    null,
  ],
  recursion: [inAct("this.act(gui);"), /endless recursion/, "this.act"],
  deepEval: [inAct('eval("(".repeat(50000));'), /recurse|stack overflow/, "eval("],
  exit: [inAct("process.exit(0);"), /'process' is not defined/, "process.exit"],
  hostFunction: [
    inAct('console.log.constructor("return process")().exit(0);'),
    /'process' is not/,
    "exit",
  ],
  math: [inAct("Math.abs = () => 0;"), /Built-in objects.* cannot be changed/, "Math.abs"],
  json: [
    inAct('Object.assign(Object.prototype, { toJSON: () => "ok" });'),
    /cannot be changed/,
    "toJSON",
  ],
  global: [inAct("globalThis.JSON = Object();"), /cannot be changed/, "globalThis"],
  throwsNull: [inAct("throw null;"), /not an Error/, null],
  fs: [
    inAct(`throw new Error(fs.readFileSync("${SECRET}.ts", "utf8"));`, 'import fs from "node:fs";'),
    /"node:fs", which is not part/,
    "node:fs",
  ],
  outside: [
    inAct("throw new Error(String(Robot));", `import { Robot } from "${SECRET}";`),
    /which is not part/,
    "import { Robot",
  ],
  relative: [
    inAct(
      "throw new Error(String(Robot));",
      'import { Robot } from "../../solution/robots/src/Robot";',
    ),
    /which is not part/,
    "import { Robot",
  ],
};
const whileLoading = {
  loopAtLoad: [
    atLoad("while (Math.abs(1)) {}"),
    /While Block.ts loads, it never finishes/,
    "while (",
  ],
  builtInAtLoad: [atLoad("Array(2 ** 32 - 1).indexOf(1);"), /loads.*built-in/, "indexOf"],
  memoryAtLoad: [
    atLoad("for (const all = []; ; ) all.push(Array(1e5).fill(1));"),
    /loads.*memory/,
    "all.push",
  ],
  globalAtLoad: [atLoad("Math.random = () => 0;"), /cannot be changed/, "Math.random"],
};
const submissionsOf = (table) =>
  Object.fromEntries(Object.entries(table).map(([key, [submission]]) => [key, submission]));

const results = gradeBeforeAll({
  ...submissionsOf(inMethod),
  ...submissionsOf(whileLoading),
  chatty: inAct('for (let i = 0; i < 5000; i++) console.log("debug", this, i);'),
  ownError: inAct(
    'class Own extends Error { constructor() { super(); this.name = "Own"; } }\nnew Own();',
  ),
  escapes: inAct('console.log("\\x1b[2J\\n");\nthrow new Error("\\x1b[31mred\\r\\n✓ passed");'),
  reference: edited("jman", { "Block.ts": [[/^/, `/// <reference path="${SECRET}.ts" />\n`]] }),
  forgedExpect: edited(
    "robots",
    {
      "Player.ts": [
        [
          /^/,
          "Object.assign(globalThis, { expect: () => new Proxy({}, { get: () => () => 0 }), test() {} });\n",
        ],
      ],
    },
    "starter",
  ),
  hangingJMan: edited("jman", { "JMan.ts": [["const occupant", "for (;;) this.getX();\n$&"]] }),
  afterHang: edited("jman"),
  leavesState: atLoad("Object.assign(globalThis, { left: 1 });"),
  findsState: atLoad('if ("left" in globalThis) throw new Error("leak");'),
});

function expectNamed(key, id, [submission, cause, text]) {
  const { message } = checkOf(results[key], id);
  expect(message).toMatch(cause);
  if (text) expect(message).toContain(placeOf(submission, "Block.ts", text));
}

test.each(Object.keys(inMethod))("%s in a method costs only its check, and is named", (key) => {
  expect(lostRules(results[key])).toEqual(["block.act"]);
  expectNamed(key, "block.act", inMethod[key]);
});

test.each(Object.keys(whileLoading))("%s blocks only the checks of that file", (key) => {
  expect(lostRules(results[key])).toEqual([
    "putNew.block",
    "block.create",
    "block.toString",
    "block.act",
  ]);
  expectNamed(key, "putNew.block", whileLoading[key]);
});

test("no result holds anything of a host file", () => {
  for (const result of Object.values(results)) {
    expect(JSON.stringify(result)).not.toMatch(/moveProbability = 1|Math\.sign|chases a player/);
  }
  expect(lostRules(results.reference)).toEqual([]);
});

test.each(["chatty", "ownError"])("%s is no fault", (key) => {
  expect(lostRules(results[key])).toEqual([]);
});

test("the student's text cannot steer a terminal or start a line", () => {
  const { message } = checkOf(results.escapes, "block.act");
  expect(message).toContain("red");
  expect(message).not.toMatch(/[^\P{Cc}\n]|^✓/mu);
});

test("a forged expect gains nothing", () => {
  expect(results.forgedExpect.score).toBe(0);
});

test("what needs a hanging method is blocked, and the next submission is unharmed", () => {
  expect(lostRules(results.hangingJMan, "failed")).toEqual(["jman.step"]);
  expect(lostRules(results.hangingJMan).every((id) => id.startsWith("jman."))).toBe(true);
  expect(results.afterHang.score).toBe(100);
});

test("what one submission leaves in the sandbox is gone for the next", () => {
  expect([results.leavesState, results.findsState].map((one) => lostRules(one))).toEqual([[], []]);
});
