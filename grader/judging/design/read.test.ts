import { sourcesOf, type Edits } from "../../dev/audit/cases";
import { compiled, type Name } from "../../tests/support/compiled";
import { built } from "../../tests/support/outside";

const { readDesign } = built<typeof import("../../../starter/kit/code/design/read")>(
  "starter/kit/code/design/read",
);
const read = (name: Name, edits: Edits) =>
  readDesign(compiled(name, new Map(sourcesOf(name, { edits }))));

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
  expect((await read("jman", edits)).filter(({ isSure }) => isSure)).toEqual([]);
});
