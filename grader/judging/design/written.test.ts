import { writtenShare } from "../../../starter/kit/code/design/written";
import { compiled, edited, type Edits, type Name } from "../../tests/support/compiled";

function written(name: Name, edits: Edits = {}, side: "starter" | "solution" = "solution") {
  return writtenShare(compiled(name, edited(name, edits, side)));
}

test.each(["jman", "robots"] as const)(
  "%s: the starter is unwritten and the solution complete",
  (name) => {
    expect(written(name, {}, "starter").share).toBe(0);
    expect(written(name)).toMatchObject({ share: 1, missing: [] });
  },
);

test("reformatting, commenting and emptying stubs is not writing", () => {
  const edits: Edits = {
    "Player.ts": [
      [/\/\/ TODO.*/g, "/* done */"],
      ['""', "''"],
      [/return 0;/g, "return (0)"],
    ],
    "Robot.ts": [[/return .*/g, ""]],
  };
  expect(written("robots", edits, "starter").share).toBe(0);
});

test("empty classes are not written", () => {
  const text = `import { Piece } from "./Piece"; class A extends Piece {} class B extends Piece { act() {} }`;
  expect(written("jman", { "a.ts": text }, "starter").share).toBe(0);
});

test.each<[string, Name, Edits]>([
  ["private helpers dropped", "jman", { "JMan.ts": [[/private canCapture[^]*/, "}"]] }],
  ["a default export", "jman", { "Walker.ts": [["export class Walker", "export default class"]] }],
  ["a forgotten method", "robots", { "Player.ts": [["this.hits++;", ""]] }],
  [
    "parameter properties and arrow functions",
    "robots",
    {
      "Player.ts": [
        [/constructor\([^}]*/, "constructor(private x: number) {"],
        [/(get[XY])\(\): number \{[^}]*\}/g, "$1 = () => this.x;"],
        ["this.hits++;", ""],
      ],
    },
  ],
])("work is complete with %s", (_, name, edits) => {
  expect(written(name, edits)).toMatchObject({ share: 1, missing: [] });
});

test("partial work says what is left", () => {
  expect(written("jman", { "Walker.ts": null, "JManGUI.ts": null })).toMatchObject({
    share: 4 / 6,
    missing: ["JManGUI.putNew", "1 of the 3 new classes"],
  });
});
