import { sourcesOf, type Case, type Edits } from "../../dev/audit/cases";
import * as jman from "../../assignments/jman/audit/design";
import * as robots from "../../assignments/robots/audit/design";
import { compiled, type Name } from "../../tests/support/compiled";
import { built } from "../../tests/support/outside";

const { readDesign } = built<typeof import("../../../starter/kit/code/design/read")>(
  "starter/kit/code/design/read",
);
const read = (name: Name, edits: Edits) =>
  readDesign(compiled(name, new Map(sourcesOf(name, { edits }))));

/** The checks with a finding. Format counts only where layout is the case's point. */
async function charged(
  name: Name,
  { edits, unformatted, fails = [] }: Case & { fails?: string[] },
) {
  const ids = (await read(name, edits))
    .filter(
      ({ topic, isSure }) =>
        isSure && (unformatted || fails.includes("design.format") || topic !== "format"),
    )
    .map(({ topic }) => `design.${topic}`);
  return [...new Set(ids)];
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
  expect(await read("jman", edits)).toMatchObject([
    { topic: "constants", finding: place },
    { topic: "format", finding: place },
  ]);
});

test("direction branches that call helpers of another file are only a doubt", async () => {
  const branch = (way: string) =>
    `if (way === Direction.${way} && isFree(gui, x + ${way.length}, y)) { go(gui, x + ${way.length}, y, "${way}"); }`;
  const design = await read("jman", {
    "step.ts": `function step(gui, way, x, y) { ${["Up", "Down", "Right"].map(branch).join("\n")} }`,
  });
  expect(design.filter(({ topic }) => topic === "directions")).toMatchObject([
    { isSure: false, finding: { file: "step.ts", line: 1 } },
  ]);
});

test.each([null, "class {"])("a file that is %j is not charged here", async (text) => {
  const edits = { "JManGUI.ts": text, "Piece.ts": text };
  expect(await charged("jman", { name: "", edits, unformatted: true })).toEqual([]);
});
