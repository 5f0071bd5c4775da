import fc from "fast-check";
import { wordsOf, type CommentParser } from "../../../starter/kit/code/specs/comment";
import { kitSources } from "../../files/kit";
import { built } from "../../tests/support/outside";
import { parseComment } from "./comments";

const WORDS = [
  ...["Moves", "the walker.", "x", "y:", "-", "--", "x-the", "(0, 0)", "J*Man", "*", "<b>", "é"],
  ...["`x`", "`@param y`", "a@b.edu", "{@link Piece}", "{@link Piece.act | its act}", "{@code x}"],
  ...["{@inheritDoc}", "{@inheritDoc Piece.act}", "{number}", "{{ x: number }}"],
];
const TAGS = [
  ...[
    "@param [y]",
    "@param [y=3]",
    "@param x",
    "@param x -",
    "@returns",
    "@return",
    "@returns:",
    "@Param",
    "@params",
  ],
  ...["@author", "@summary", "@description", "@remarks", "@throws", "@see", "@constructor"],
  ...["@override", "@public", "@class", "@hidden", "@inheritdoc", "@license", "@todo"],
];

const line = fc
  .tuple(
    fc.constantFrom("", "", "", ...TAGS),
    fc.array(fc.constantFrom(...WORDS), { maxLength: 4 }),
  )
  .map(([tag, words]) => [tag, ...words].join(" ").trim());
const comment = fc
  .tuple(
    fc.uniqueArray(line, { maxLength: 5, selector: (text) => text.split(" ")[0] }),
    fc.constantFrom("\n * ", "\n   ", " "),
  )
  .map(([lines, between]) => `/**${between}${lines.join(between)}${between.replace("* ", "")}*/`);

let typeDoc: CommentParser;
beforeAll(async () => {
  typeDoc = await built<typeof import("../../../starter/kit/code/specs/typedoc")>(
    "starter/kit/code/specs/typedoc",
  ).commentParser();
});

function expectSameWords(written: string) {
  // No finding depends on punctuation.
  const bare = (_key, value) => value?.replace?.(/[^\p{L}\d]+/gu, " ").trim() ?? value;
  const [ours, theirs] = [parseComment, typeDoc]
    .map((parse) => parse(written))
    .map((comment) => JSON.stringify(comment && wordsOf(comment), bare));
  expect(ours).toBe(theirs);
}

test("the workspace reads the solutions' comments as TypeDoc does", () => {
  const texts = ["jman", "robots"].flatMap((name) => [...kitSources("solution", name).values()]);
  const comments = texts.join("").match(/\/\*\*[^]*?\*\//g)!;
  expect(comments.length).toBeGreaterThan(50);
  comments.forEach(expectSameWords);
});

test("it reads comments of any make-up as TypeDoc does", () => {
  fc.assert(fc.property(comment, expectSameWords), { seed: 1, numRuns: 5000 });
});
