import { sourcesOf, type Case, type Edits } from "../../audit/cases";
import * as jman from "../../audit/jman/design";
import * as robots from "../../audit/robots/design";
import { readDesign } from "../../design/read";
import { compiled, type Name } from "../compile/submissions";

const read = (name: Name, edits: Edits) =>
  readDesign(compiled(name, new Map(sourcesOf(name, { edits }))));

/** The checks with a finding. Format counts only where layout is the case's point. */
async function charged(name: Name, { edits, unformatted }: Case) {
  return Object.entries(await read(name, edits))
    .filter(([topic, { sure }]) => sure.length > 0 && (unformatted || topic !== "format"))
    .map(([topic]) => `design.${topic}`);
}

describe.each([
  ["jman", jman],
  ["robots", robots],
] as const)("%s", (name, { designMistakes, designVariations }) => {
  test.each(designMistakes)("$name is charged once", async (mistake) => {
    expect(await charged(name, mistake)).toEqual(
      mistake.fails.filter((id) => id !== "design.types"),
    );
  });

  test.each(designVariations)("$name is free", async (variation) => {
    expect(await charged(name, variation)).toEqual([]);
  });
});

test("a finding in putNew has its line in the whole file", async () => {
  const edits: Edits = { "JManGUI.ts": [["case Piece.PILLAR", "case  3"]] };
  const lines = sourcesOf("jman", { edits }).get("JManGUI.ts")!.split("\n");
  const place = { file: "JManGUI.ts", line: lines.indexOf("      case  3:") + 1 };
  expect(await read("jman", edits)).toMatchObject({
    constants: { sure: [place] },
    format: { sure: [place] },
  });
});

test("direction branches that call helpers of another file are only a doubt", async () => {
  const branch = (way: string) =>
    `if (way === Direction.${way} && isFree(gui, way)) { go(gui, way); }`;
  const { directions } = await read("jman", {
    "step.ts": `function step(gui, way) { ${["Up", "Down", "Left"].map(branch).join("\n")} }`,
  });
  expect(directions).toMatchObject({ sure: [], doubts: [{ file: "step.ts", line: 1 }] });
});

test.each([null, "class {"])("a file that is %j is not charged here", async (text) => {
  const edits = { "JManGUI.ts": text, "Piece.ts": text };
  expect(await charged("jman", { name: "", edits, unformatted: true })).toEqual([]);
});
