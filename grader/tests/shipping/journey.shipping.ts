// A student's whole way, from a fresh copy of the starter to a graded zip.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { kitPath } from "../../files/kit";
import { edited } from "../support/cases";
import { copyStarter, marks, npm, writeSources } from "../starter/student-folder";

const jman = edited("jman").files;
const robots = edited("robots").files;

const withoutAct = (text) => text.replace(/(\n {2}act\(.*\{)\n[^]*?\n {2}\}/, "$1}");
const withoutSpecs = (text) => text.replace(/ *\/\*\*[^]*?\*\/\n/g, "");
const newClasses = (change) =>
  Object.fromEntries(["Block.ts", "Pillar.ts", "Walker.ts"].map((f) => [f, change(jman[f])]));

/** For each step, the files that it changes. */
const JOURNEYS = [
  {
    name: "jman",
    zip: "a2jman.zip",
    steps: [
      {
        "Piece.ts": jman["Piece.ts"],
        "JMan.ts": withoutAct(jman["JMan.ts"]),
        "colors.ts": jman["colors.ts"],
        "squares.ts": jman["squares.ts"],
      },
      {
        "JManGUI.ts": jman["JManGUI.ts"]
          .replace(/import \{ (Block|Pillar|Walker) \}.*\n/g, "")
          .replace(/ *case Piece\.(BLOCK|PILLAR|WALKER):[^]*?break;\n/g, ""),
      },
      { "JManGUI.ts": jman["JManGUI.ts"], ...newClasses((text) => withoutSpecs(withoutAct(text))) },
      { "JMan.ts": jman["JMan.ts"], ...newClasses(withoutSpecs) },
      jman,
    ],
  },
  {
    name: "robots",
    zip: "robots.zip",
    steps: [
      { "Player.ts": withoutSpecs(robots["Player.ts"]) },
      { "Robot.ts": withoutSpecs(robots["Robot.ts"]).replace(/ && Math\.random\(\)[^)]*/, "") },
      { "Robot.ts": withoutSpecs(robots["Robot.ts"]) },
      robots,
    ],
  },
];

let root;
beforeAll(async () => {
  root = copyStarter();
  expect(await npm(root, "ci --prefer-offline --no-audit --no-fund")).toMatchObject({ status: 0 });
});
afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

test.concurrent.each(JOURNEYS)("$name, step by step to 100", async ({ name, zip, steps }) => {
  for (const [done, files] of [{}, ...steps].entries()) {
    writeSources(root, name, files);
    const { status, output } = await npm(root, `test -- ${name}`);
    const finished = done === steps.length;
    const expected = ("x".repeat(done) + (finished ? "" : ">")).padEnd(steps.length);
    expect({ marks: marks(output), status, output }).toEqual({
      marks: expected,
      status: finished ? 0 : 1,
      output: expect.stringContaining(finished ? "All steps pass" : `Next, in Step ${done + 1}:`),
    });
    expect(output.match(/Failed:/g) ?? []).toHaveLength(finished ? 0 : 1);
    expect(output).toContain("Your own tests: 1 of 1 pass");
    expect(output).toContain("The hidden grader checks more");
    expect(output).not.toContain("The compiler found");
  }

  expect(await npm(root, `run submit -- ${name}`)).toEqual({
    status: 0,
    output: expect.stringContaining("No warnings"),
  });
  const grade = [kitPath("grader", "launch", "bin.js"), "grade", name, path.join(root, zip)];
  const result = JSON.parse(String(execFileSync(process.execPath, [...grade, "--json"])));
  expect(result.checks.filter(({ status }) => status !== "passed")).toEqual([]);
  expect(result).toMatchObject({ score: 100, maxScore: 100 });
});

test("the step for specs waits for a machine that is slow to load TypeDoc", async () => {
  const pause = "\nAtomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 11_000);";
  fs.appendFileSync(path.join(root, "kit/commands/steps/spec-gaps.ts"), pause);
  writeSources(root, "robots", robots);
  expect((await npm(root, "test -- robots")).output).toContain("All steps pass");
});
