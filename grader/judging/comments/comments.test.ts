import { execFileSync } from "node:child_process";
import { kitPath } from "../../files/kit";
import {
  judgeClassComments,
  judgeMemberComments,
  judgeParams,
  judgeReturns,
} from "../../../starter/kit/code/specs/judges";
import type { Documented } from "../../../starter/kit/code/specs/documented";
import { edited, type Edits, type Name } from "../../tests/support/compiled";

const JUDGES = [judgeClassComments, judgeMemberComments, judgeParams, judgeReturns];
const requests: object[] = [];
let results: Documented[][];

beforeAll(() => {
  const script = kitPath("grader", "tests", "support", "read-comments.js");
  results = JSON.parse(
    execFileSync(process.execPath, [script], { input: JSON.stringify(requests), encoding: "utf8" }),
  );
});

/** Orders a submission's specs, which are there once the tests run. */
function order(name: Name, edits: Edits = {}, side: "starter" | "solution" = "solution") {
  const sources = [...edited(name, edits, side)];
  const index = requests.push({ name, sources }) - 1;
  return () => results[index];
}

const shares = (specs: Documented[]) => JUDGES.map((judge) => judge(specs).share);

/** Expects these shares for classes, members, parameters and return values. */
function scores(title: string, expected: number[], ...submission: Parameters<typeof order>) {
  const specs = order(...submission);
  test(title, () => expect(shares(specs())).toEqual(expected));
}

const FULL = [1, 1, 1, 1];
const COMMENT_ON_ACT = /\/\*\*\n {3}\* Does nothing[^]*?\*\//;
const block = (old: string | RegExp, text: string): Edits => ({ "Block.ts": [[old, text]] });
const helper = (members: string): Edits => ({ "a.ts": `/** Helps. */\nclass A {\n${members}\n}` });

for (const name of ["jman", "robots"] as const) {
  scores(`the ${name} solution earns all`, FULL, name);
  scores(`the ${name} starter earns nothing`, [0, 0, 0, 0], name, {}, "starter");
}

describe("full marks", () => {
  const styles: Record<string, Edits> = {
    "no export": block("export class", "class"),
    "a default export": block("export class Block", "export default class"),
    "a class expression": block("class Block", "const Block = class"),
    "@return": block("@returns", "@return"),
    "JSDoc types": block(/@(param|returns)/g, "@$1 {number}"),
    "no dash": block(/ - /g, " "),
    "a colon": block(/ - /g, ": "),
    "an unused parameter's underscore": block("act(gui", "act(_gui"),
    "any as the type of no result": block("): void", "): any"),
    "parameter properties": block("(x: number", "(private readonly x: number"),
    "an arrow function": block("toString(): string {", "toString = (): string => {"),
    "a function in a field": block("toString(): string {", "toString = function (): string {"),
    "a field named like a method": block("Piece {\n", "Piece {\n  act = 1;\n"),
    "no constructor": block(/\/\*\*\n {3}\* Creates[^}]*\}/, ""),
    "a summary below the author": block("/** A white", "/** @author Kim\n * A white"),
    "hidden helpers": helper("private a(x: 1) {}\nprotected b() {}\n#c() {}"),
    "documented overloads": helper(
      "/** Eats. @param a food */\nf(a: 1): void;\n/** Eats. @param a food */\nf(a: 2): void;\nf(b: number) {}",
    ),
    "a documented implementation": helper(
      "f(a: 1): void;\nf(a: 2): void;\n/** Eats. @param b food */\nf(b: number) {}",
    ),
    "unusual parameters": helper(
      "/** Eats.\n@param at where\n@param [n=1] count\n@param rest more */\nf({ x }: { x: 1 }, n = 1, ...rest: 1[]) {}",
    ),
    "a comment on the parameter": helper(
      "/** Makes one. */\nconstructor(\n/** The size. */\nprivate size: number) {}",
    ),
    "a given spec removed": { "Piece.ts": [[/\/\*\*[^]*?\*\//g, ""]] },
  };
  for (const [title, edits] of Object.entries(styles)) scores(title, FULL, "jman", edits);
});

describe("no marks", () => {
  const comments = [
    "",
    "// Rests.",
    "/* Rests. */",
    "/** */",
    "/** @inheritDoc */",
    "/** {@inheritDoc Piece.act} */",
    "/** @hidden */",
    "/** @ignore */",
    "/** @internal */",
    "/** @author Kim */",
    "/** @param gui - */",
  ];
  for (const comment of comments) {
    scores(
      `act under "${comment}"`,
      [1, 8 / 9, 10 / 11, 1],
      "jman",
      block(COMMENT_ON_ACT, comment),
    );
  }
  scores("an empty @returns", [1, 1, 1, 2 / 3], "jman", block(/@returns.*/, "@returns {string}"));
  scores("a misnamed @param", [1, 1, 10 / 11, 1], "jman", block("@param x", "@param col"));
  scores("a hidden class", [2 / 3, 1, 1, 1], "jman", block(/\/\*\* A white.*/, "/** @hidden */"));
  scores("a method added to a given class", [1, 9 / 10, 1, 3 / 4], "jman", {
    "Piece.ts": [
      ["  static rand(", "  static rand(): 1;\n  isRed() { return true; }\n  static rand("],
    ],
  });
});

describe("helpers and overloads", () => {
  const helpers = Array.from({ length: 30 }, (_, n) => `/** Eats meal ${n}. */\nf${n}() {}`).join(
    "\n",
  );
  scores("helpers make up for nothing", [1, 8 / 9, 10 / 11, 1], "jman", {
    ...block(COMMENT_ON_ACT, ""),
    ...helper(helpers),
  });
  scores(
    "each signature counts",
    [1, 10 / 11, 12 / 13, 1],
    "jman",
    helper(
      "/** Eats. @param a food */\nconstructor(a: 1);\nconstructor(a: 2);\nconstructor(b: number) {}",
    ),
  );
});

describe("leaving code out gains nothing", () => {
  scores("a new class", [2 / 3, 6 / 9, 8 / 12, 2 / 3], "jman", { "Block.ts": null });
  scores("a file", [1 / 2, 7 / 13, 5 / 10, 4 / 8], "robots", { "Robot.ts": null });
  scores("a file's syntax", [1 / 2, 7 / 13, 5 / 10, 4 / 8], "robots", { "Robot.ts": "class {{" });
});

describe("a member that a written class lacks is left to the rule checks", () => {
  scores("a new class's method", FULL, "jman", block(/act\(gui.*/, ""));
  scores("a method", FULL, "robots", {
    "Player.ts": [["getHits(): number", "private other(): number"]],
  });
});

describe("feedback", () => {
  const uncommented = order("jman", block(COMMENT_ON_ACT, ""));
  test("lists a member without a comment once", () => {
    expect(judgeMemberComments(uncommented()).feedback?.findings).toEqual([
      {
        file: "Block.ts",
        line: 25,
        text: "Block.act has no doc comment of its own, only the inherited one.",
      },
    ]);
    expect(judgeParams(uncommented()).feedback).toEqual({
      problem: expect.stringContaining("missing or says nothing: 1"),
      findings: [],
    });
  });

  const spaced = order("jman", block("   * @param gui", `${"\n".repeat(400_000)}   * @param gui`));
  test("is the same with 400,000 blank lines in a comment", () => {
    expect(shares(spaced())).toEqual(FULL);
  });

  const file = kitPath("package.json");
  const including = order(
    "jman",
    block("/** A white", `/** {@include ${file}}\n@document ${file}\n`),
  );
  test("never holds a host file that a comment names", () => {
    expect(including()).toHaveLength(12);
    expect(JSON.stringify(including())).not.toContain("devDependencies");
  });
});
