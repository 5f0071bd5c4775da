import { kitPath } from "../../files/kit";
import {
  judgeClassComments,
  judgeMemberComments,
  judgeParams,
  judgeReturns,
} from "../../../starter/kit/code/specs/judges";
import type { Documented } from "../../../starter/kit/code/specs/documented";
import { edited, type Edits, type Name } from "../../tests/support/compiled";
import { built } from "../../tests/support/outside";

const JUDGES = [judgeClassComments, judgeMemberComments, judgeParams, judgeReturns];

function specsOf(name: Name, edits: Edits = {}, side: "starter" | "solution" = "solution") {
  const { starterOf } = built<typeof import("../../submission/compile/starter")>(
    "grader/submission/compile/starter",
  );
  const { readCode } = built<typeof import("../../../starter/kit/code/compile/code")>(
    "starter/kit/code/compile/code",
  );
  const { readComments } = built<typeof import("../../../starter/kit/code/specs/read")>(
    "starter/kit/code/specs/read",
  );
  return readComments(readCode(starterOf(name), edited(name, edits, side)));
}

const shares = (specs: Documented[]) => JUDGES.map((judge) => judge(specs).share);

/** Expects these shares for classes, members, parameters and return values. */
function scores(title: string, expected: number[], ...submission: Parameters<typeof specsOf>) {
  test(title, async () => expect(shares(await specsOf(...submission))).toEqual(expected));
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
  test("lists a member without a comment once", async () => {
    const uncommented = await specsOf("jman", block(COMMENT_ON_ACT, ""));
    expect(judgeMemberComments(uncommented).feedback?.findings).toEqual([
      {
        file: "Block.ts",
        line: 25,
        text: "Block.act has no doc comment of its own, only the inherited one.",
      },
    ]);
    expect(judgeParams(uncommented).feedback).toEqual({
      problem: expect.stringContaining("missing or says nothing: 1"),
      findings: [],
    });
  });

  test("is the same with 400,000 blank lines in a comment", async () => {
    const spaced = block("   * @param gui", `${"\n".repeat(400_000)}   * @param gui`);
    expect(shares(await specsOf("jman", spaced))).toEqual(FULL);
  });

  test("never holds a host file that a comment names", async () => {
    const file = kitPath("package.json");
    const specs = await specsOf(
      "jman",
      block("/** A white", `/** {@include ${file}}\n@document ${file}\n`),
    );
    expect(specs).toHaveLength(12);
    expect(JSON.stringify(specs)).not.toContain("devDependencies");
  });
});
