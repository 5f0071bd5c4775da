// The diagnosis and the local review, on the code that students' commands run.
import { compiled, edited } from "../support/compiled";
import errors from "./beginner-errors.json";

const first = (name, file, from, to) => {
  const sources = edited(name, { [file]: [[from, to]] });
  return { ...compiled(name, sources).diagnoses[0], sources };
};

test.each([
  ["robots", "Player.ts", "private x: number;", "private int x;", /private x: number;/],
  ["robots", "Player.ts", 'case "north":', "case “north”:", /curly quotes/],
  [
    "robots",
    "Player.ts",
    "switch (direction) {",
    'if (direction.equals("north")) return; switch (direction) {',
    /===/,
  ],
  ["robots", "Player.ts", /y < this.height\) \{([^}]*)\}/, "y < this.height) { $1", /never closed/],
  ["robots", "Robot.ts", "if (this.exploded)", "if (this.exploded = true)", /One = assigns/],
  ["robots", "Robot.ts", "this.player.hit();", "this.player.hit;", /without the \(\)/],
  ["robots", "Robot.ts", "this.player.getX() -", "this.player.getX -", /without the \(\)/],
  ["robots", "Robot.ts", /^/, 'import { log } from "console";', /Delete this import/],
  ["robots", "Robot.ts", "this.fuel > 0", "this.getX() => 1", /written <=, >=/],
  ["robots", "Robot.ts", "this.fuel--;", "this.fuel -= [1].find(Boolean) * 1;", /!== undefined/],
  [
    "jman",
    "Walker.ts",
    "isEmpty(x, y)",
    "isEmpty(x)",
    /Expected 2 arguments.* x: number, y: number/,
  ],
  ["jman", "Piece.ts", /(this\.|private )acted/g, "$1hasActed", /field cannot have the name/],
  [
    "jman",
    "Piece.ts",
    /^/,
    'import { Walker } from "./Walker"; export const w = () => Walker;',
    /cycle.*cannot load/,
  ],
] as const)("%s %s: %s as %s is named, on its line", (name, file, from, to, says) => {
  const { sources, ...found } = first(name, file, from, to);
  const before = edited(name).get(file)!.split("\n");
  const line =
    sources
      .get(file)!
      .split("\n")
      .findIndex((text, index) => text !== before[index]) + 1;
  expect(found).toMatchObject({ file, line, text: expect.stringMatching(says) });
});

test("a class without act is pointed at, and not the given code that calls it", () => {
  expect(first("jman", "Block.ts", "act(gui", "akt(gui")).toMatchObject({
    file: "Block.ts",
    text: expect.stringMatching(/lacks the method act/),
  });
});

test.each(["===", "!==", "==", "!="])("a text beside %s is told from a Color", (sign) => {
  const code = `if (this.getColor() ${sign} "Red") return;\n$&`;
  expect(first("jman", "JMan.ts", "const occupant", code).text).toContain("Write Color.Red.");
});

test("an arrow function is not taken for a comparison", () => {
  const { text } = first("robots", "Robot.ts", "this.fuel--;", "this.fuel -= (() => 1)(;");
  expect(text).not.toMatch(/comparisons/);
});

test("a flag may stand beside ||", () => {
  const sources = edited("robots", {
    "Robot.ts": [
      ["if (this.exploded)", "if (this.exploded || Debug.ON)"],
      [/$/, "const Debug = { ON: false };"],
    ],
  });
  expect(compiled("robots", sources).diagnoses).toEqual([]);
});

test("a missing import is given as a subfolder has to write it", () => {
  const sources = edited("jman").set("more/up.ts", "export const up = Direction.Up;");
  expect(compiled("jman", sources).diagnoses[0].text).toContain('from "../Direction"');
});

// Invented and model-labelled.
test.each(errors)("$name", ({ assignment, edits, file, line, says }) => {
  const changes = {};
  for (const edit of edits) (changes[edit.file] ??= []).push([edit.find, () => edit.replace]);
  const name = assignment as "jman";
  expect(compiled(name, edited(name, changes)).diagnoses[0]).toMatchObject({
    file,
    line,
    text: expect.stringContaining(says),
  });
});
