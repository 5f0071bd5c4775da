// The parts of `release` that need no edited kit. shipping/editing.shipping.ts has the rest.
import fs from "node:fs";
import { projectOf } from "../../starter/kit/commands/project";
import { readWork } from "../../starter/kit/work/sources";
import { manifestOf } from "../../starter/kit/disk";
import { kitFiles } from "../publish/release/files";
import { withPoints } from "../scoring/points-table";
import { built } from "./support/outside";
import { scratchFolder, tempFolder } from "./support/scratch";

const { assignmentUnder, rubricOf } = built<typeof import("../cli/rubric")>("grader/cli/rubric");
const { OutFolder } = built<typeof import("../files/out-folder")>("grader/files/out-folder");
const { compareTerms } = built<typeof import("../publish/release/terms")>(
  "grader/publish/release/terms",
);
const { at, write } = scratchFolder();

function rubricFrom(text) {
  const file = write("rubric.yaml", `formatVersion: 1\n${text}`);
  const rubric = rubricOf(assignmentUnder("jman", file), file);
  assignmentUnder("jman");
  return rubric;
}

describe("a release into a folder", () => {
  const warningsOf = (out, ...texts) =>
    texts.map((text) => compareTerms(out, "jman", rubricFrom(text)).join());

  test.each([
    ["variant: { edges: wrap }", /other rules \(variant: .*edges: wrap/],
    ["off: design.format", /other checks off \(design.format\) and other points/],
    ["points: { jman.edge: 9 }", /had other points\./],
    ["caps: { game.playable: 50 }", /had other caps\./],
  ])("warns each time that %j is forgotten, and not when it is given again", (text, warning) => {
    const warned = expect.stringMatching(warning);
    const warnings = warningsOf(new OutFolder(tempFolder()), text, "", "", text);
    expect(warnings).toEqual(["", warned, warned, ""]);
  });

  test("reads a record that has only the rules", () => {
    const out = new OutFolder(tempFolder());
    out.replace(".cache/jman-rules.txt", "the original ones");
    expect(warningsOf(out, "off: design.format", "variant: { edges: wrap }")).toEqual([
      "",
      expect.stringContaining("other rules (the original ones)"),
    ]);
  });
});

test("points with weights give a table without fractions", () => {
  const rubric = rubricFrom(
    "points: { jman.capture: 8 }\nweights: { rules: 60, docs: 25, design: 15 }",
  );
  const table = withPoints("<!-- points --><!-- /points -->", rubric);
  expect(table).not.toMatch(/\d\.\d/);
  expect(table).toMatch(/\| Rules \| 60 \| \*\*piece:\*\* type 1, .*capture 8,/);
  expect(table).toContain("| Spec comments | 25 | classes 2,");
});

describe("in a OneDrive folder, where every entry is listed as a link", () => {
  const { readdirSync } = fs;
  const asLink = ({ name }) => ({
    name,
    isFile: () => false,
    isDirectory: () => false,
    isSymbolicLink: () => true,
  });
  const inOneDrive = (work) => {
    const mock = jest.spyOn(fs, "readdirSync").mockImplementation(((folder, options) => {
      const entries = readdirSync(folder, options);
      return options?.withFileTypes ? entries.map(asLink as never) : entries;
    }) as never);
    try {
      return work();
    } finally {
      mock.mockRestore();
    }
  };

  test("a release and a student's work are whole", () => {
    const read = () => [
      [...kitFiles("starter", /node_modules/).keys()],
      readWork(projectOf(manifestOf("jman"))).remarks,
    ];
    expect(inOneDrive(read)).toEqual(read());
    expect(read()[0]).toContain("jman/src/Piece.ts");
  });

  test("a stale file is swept", () => {
    const out = new OutFolder(at("out"));
    out.write("results/old.json", "{}");
    out.startOver();
    inOneDrive(() => out.sweep("results"));
    expect(out.namesIn("results")).toEqual([]);
  });
});
