// An instructor's edits, each followed by `release`.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { kitPath } from "../../files/kit";
import { npm } from "../starter/student-folder";
import { unzip } from "../support/unzip";
import { copyOfKit } from "./kit-copy";

const { at, read, write, run, change, undo, placeOf } = copyOfKit();
const HANDOUT = "starter/jman/HANDOUT.md";
const CHECKS = "grader/assignments/jman/checks";

function release(rubric, name = "jman") {
  for (const folder of ["out", "student"]) fs.rmSync(at(folder), { recursive: true, force: true });
  return run("release", name, "--out", "out", "--rubric", write("rubric.yaml", rubric));
}

async function unzipped(name = "jman") {
  await unzip(at(`out/${name}-starter.zip`), at("student"));
  return read(`student/${name}/HANDOUT.md`);
}

afterEach(undo);

test("reworded prose releases, with a warning for each line that states a changed rule", async () => {
  change(HANDOUT, "### Blocks\n", "### Blocks\n\nIt snows one time in nine.\n");
  change(HANDOUT, "Each button press", "Recall that a walker moves one time\nin three. $&");
  change(HANDOUT, /A walker \(a triangle\).*?color\./, "Walkers keep their color.");
  change(HANDOUT, "the walker stays where it is", "it waits");
  change("starter/jman/src/JMan.ts", "He moves onto", "Green captures red. He goes to");
  const { status, stdout } = release(
    `variant: { pillarOdds: 1/2, walkerOdds: 1/2, walkerSteps: diagonal, edges: wrap, captures: backward }
manual: { quality: { points: 10 } }`,
  );
  expect(status).toBe(0);
  const handout = await unzipped();
  expect(handout).toContain("It snows one time in nine.");
  expect(handout).toContain("each of the two other colors one time in six.");
  expect(handout).toMatch(
    /Walkers keep their color\. One time in two .*diagonal.*square holds any piece, it waits/,
  );
  expect(stdout.match(/(?<=^Warning: )\S+:\d+$/gm)).toEqual([
    placeOf("starter/jman/src/JMan.ts", "Green captures red."),
    placeOf(HANDOUT, "Recall that"),
  ]);
  expect(stdout).toContain('"Recall that a walker moves one time"');
  expect(stdout).toContain("Enter 100 as Gradescope's autograder points, and put the 10 manual");
  // The record has the release before this one too.
  expect(read("student/jman/steps/releases.json")).not.toMatch(/piece: green captures red|#when/);
});

test("graded tests need hidden solutions that fit the solution, and do what they claim", () => {
  const hidden = "grader/assignments/robots/hidden-solutions.ts";
  const rubric = "tests: { points: 5 }";
  change(hidden, "before.fuel === 0 && ON", "before.fuel === -1 && ON");
  change(hidden, "ouch${this.hits}", "ouch");
  const { stderr } = release(rubric, "robots");
  expect(stderr).toContain("words its toString in another way fails player.toString.");
  expect(stderr).toContain(placeOf(hidden, "explodes when its fuel runs out"));
  undo();
  change("solution/robots/src/Robot.ts", "if (this.exploded)", "if (this.isExploded())");
  expect(release(rubric, "robots").stderr).toContain(
    "does not find its old text in solution/robots/src/Robot.ts: if (this.exploded) {",
  );
});

test("a faulty mark in the handout does not stop the grading of work with tests", () => {
  change("starter/robots/HANDOUT.md", "## Debugging", "<!-- #variant edges -->\n\n$&");
  const tests = write("work/my.test.ts", 'test("a", () => {});');
  const sources = ["Player", "Robot"].map((name) => `solution/robots/src/${name}.ts`);
  const rubric = write("rubric.yaml", "tests: { points: 5 }");
  expect(run("grade", "robots", ...sources, tests, "--rubric", rubric).stdout).toContain(
    "100 / 105",
  );
});

test("all that is wrong is refused at once, each with its line", () => {
  change(HANDOUT, "### Capturing", "### Hunting");
  change(HANDOUT, "### The new classes", "### Your classes");
  change(HANDOUT, "#item design.rand", "#item design.random");
  change(HANDOUT, "#when diagonal", "#when diagonals");
  change(HANDOUT, "$each", "$every");
  change(HANDOUT, "## Debugging", "<<<<<<< HEAD\n$&");
  change("starter/jman/steps/4-act.test.ts", "Checks: block.act", "Checks: block.acts");
  change(`${CHECKS}/block.test.ts`, '["putNew.block"]', '["putNew.blocks"]');
  change("grader/assignments/jman/rubric.yaml", "  block.create: 1\n", "");
  for (const side of ["starter", "solution"]) {
    const file = `${side}/jman/src/JManGUI.ts`;
    change(file, "pillars = 10)", "pillars = 10, extra = 5)");
    change(file, "pillars);\n", "$&    this.scatter(Piece.BLOCK, extra);\n");
  }
  change("solution/jman/src/Pillar.ts", /\/\*\* A piece that.*\n/, "");
  const { status, stderr } = release("variant: { edges: wrap }");
  expect([status, fs.existsSync(at("out"))]).toEqual([2, false]);
  const saidAt = (file, text) =>
    stderr.split("\n\n").find((one) => one.startsWith(`${placeOf(file, text)}\n`));
  expect(saidAt(`${CHECKS}/jman.test.ts`, '"Capturing"')).toMatch(
    /no heading "Capturing".*jman\.capture, /,
  );
  expect(saidAt(HANDOUT, "(#the-new-classes)")).toContain("is not the link of any heading");
  expect(saidAt(HANDOUT, "design.random")).toContain('Did you mean "design.rand"?');
  expect(saidAt(HANDOUT, "diagonals")).toContain('Did you mean "diagonal"?');
  expect(saidAt(HANDOUT, "<<<<<<<")).toContain("merge conflict");
  expect(saidAt(HANDOUT, "$every")).toContain("is not a word of pillarOdds");
  expect(saidAt("starter/jman/steps/4-act.test.ts", "block.acts")).toContain('"block.act"?');
  expect(saidAt(`${CHECKS}/block.test.ts`, "putNew.blocks")).toContain('"putNew.block"?');
  expect(saidAt(`${CHECKS}/block.test.ts`, "block.create")).toContain("has no points");
  expect(saidAt("solution/jman/src/Pillar.ts", "export class")).toContain("docs.classes");
  expect(saidAt("starter/jman/steps/4-act.test.ts", "Piece.BLOCK, 1, 1") ?? stderr).toContain(
    `the students' "npm run test" says`,
  );
});

test("code that cannot be read is named by its line in the kit", () => {
  change(
    "solution/jman/src/Walker.ts",
    "// const { x, y } = wrapped(gui, ahead);",
    "// const { x, y } = wrapped(gui ahead);",
  );
  change("starter/jman/src/Color.ts", "  // #end\n", "");
  const { stderr } = release("variant: { edges: wrap }");
  expect(stderr).toContain(`${placeOf("solution/jman/src/Walker.ts", "gui ahead")}\n`);
  expect(stderr).toContain(
    `${placeOf("starter/jman/src/Color.ts", "#variant")}\n  This #variant has no #end.`,
  );
  expect(stderr).toContain("The solution will be tried once");
});

test("a step or a page that does not load is named by its line", () => {
  const [step, view] = ["starter/jman/steps/4-act.test.ts", "starter/jman/view/outlook.ts"];
  change(step, "function meet(", "$&(");
  change(view, "function isStuck(", "$&(");
  const { stderr } = release("variant: { edges: wrap }");
  expect(stderr).toContain(`${placeOf(step, "function meet")}\n`);
  expect(stderr).toContain(`${placeOf(view, "function isStuck")}\n`);
});

test("a file of checks that is not listed is named as the cause of an unknown id", () => {
  write(`${CHECKS}/ours.test.ts`, "");
  const { stderr } = release("points: { jman.ours: 1 }");
  fs.rmSync(at(CHECKS, "ours.test.ts"));
  expect(stderr).toMatch(/"jman.ours" is not a check[^]*Add "ours" to the checks in/);
});

test("a value's own edits are made if they fit once, and are named if they do not", async () => {
  const file = "grader/assignments/robots/variants/index.ts";
  const edits = `edits: { "starter/robots/HANDOUT.md": [["Hits do not end the game.", "Hits are free."]] },`;
  change(file, "    wrap: {\n", `$&${edits}\n`);
  expect(release("variant: { edges: wrap }", "robots").status).toBe(0);
  expect(await unzipped("robots")).toMatch(/Hits are free\.[^]*wraps around/);

  change("starter/robots/HANDOUT.md", "## Steps\n", "$&\nHits do not end the game.\n");
  const { stderr } = release("variant: { edges: wrap }", "robots");
  expect(stderr).toContain(
    `${placeOf(file, "Hits are free")}\n  An edit for edges: wrap finds its old text 2 times`,
  );
});

test("checks that are off leave the students' tests, their lint and their editor's", async () => {
  const off = "off: [design.rand, design.lint, design.types]";
  change(
    "solution/jman/src/colors.ts",
    /return PLAY.*/,
    "var index: string = Math.floor(Math.random() * 3);\n  return PLAY_COLORS[+index];",
  );
  expect(release("detail: full").stderr).toMatch(/design\.types[^]*design\.rand/);
  expect(release(off).stderr).toBe("");
  expect(await unzipped()).not.toMatch(/Math\.random|every type error|`var`/);
  fs.symlinkSync(kitPath("node_modules"), at("student/node_modules"), "junction");
  fs.cpSync(at("out/jman-solution"), at("student/jman/src"), { recursive: true });
  expect((await npm(at("student"), "test")).output).toContain("All steps pass");
  expect((await npm(at("student"), "run lint")).output).toContain("no lint findings");
  const eslint = () =>
    spawnSync(process.execPath, [kitPath("node_modules/eslint/bin/eslint.js"), "jman/src"], {
      cwd: at("student"),
      encoding: "utf8",
    });
  expect(eslint()).toMatchObject({ status: 0, stdout: "" });
  fs.copyFileSync(at("starter/jman/assignment.json"), at("student/jman/assignment.json"));
  expect(eslint().stdout).toMatch(/no-var[^]*piece-rand/);
});
