// Releases under an instructor's rubric, as a student gets them.
import fs from "node:fs";
import path from "node:path";
import { kitPath } from "../../files/kit";
import { marks, npm, writeSources } from "../starter/student-folder";
import { arcadeIn } from "../support/command";
import { scratchFolder } from "../support/scratch";
import { unzip } from "../support/unzip";

const { at, read, write } = scratchFolder();
const run = (...args) => arcadeIn(at(), ...args);
const rubric = (text) => write("rubric.yaml", text);

/** Releases an assignment, and gives a student's folder with the staff's solution in it. */
async function solvedRelease(name, text) {
  const { stdout, stderr } = await run(
    "release",
    name,
    "--rubric",
    rubric(text),
    "--out",
    "release",
  );
  expect(stderr).toBe("");
  const student = fs.mkdtempSync(at("student-"));
  await unzip(at(`release/${name}-starter.zip`), student);
  fs.symlinkSync(kitPath("node_modules"), path.join(student, "node_modules"), "junction");
  const files = fs.readdirSync(at(`release/${name}-solution`));
  writeSources(
    student,
    name,
    Object.fromEntries(files.map((file) => [file, read(`release/${name}-solution/${file}`)])),
  );
  return {
    student,
    stdout,
    handout: fs.readFileSync(path.join(student, name, "HANDOUT.md"), "utf8"),
  };
}

const FAR =
  "variant: { captures: backward, walkerOdds: 1/2, pillarOdds: 2/3, walkerSteps: diagonal, edges: wrap }";

test("a release shows only its own rules, and its solution passes its steps", async () => {
  const { student, stdout, handout } = await solvedRelease("jman", FAR);
  expect(stdout).toContain("A walker tries a step one time in two.");
  expect(handout).toContain("One time in two it tries one **diagonal** step");
  for (const file of ["src/Color.ts", "steps/releases.json", "view/legend.ts"]) {
    expect(fs.readFileSync(path.join(student, "jman", file), "utf8")).not.toMatch(
      /green (J\*Man )?captures red|Captures red, and is captured by yellow.{1,12}Green/is,
    );
  }
  const picture = (root) => fs.readFileSync(path.join(root, "jman", "screenshot.png"));
  expect(picture(student).equals(picture(kitPath("starter")))).toBe(false);
  expect(marks((await npm(student, "test")).output)).toBe("xxxxx");
});

test("a check that is off leaves the handout's steps and the student's tests", async () => {
  const { student, stdout, handout } = await solvedRelease(
    "robots",
    "off: robot.probability\nvariant: { chase: y-first, edges: wrap }",
  );
  expect(stdout).toContain("robot.hesitate still earns points");
  expect(/^## Steps[^]*?^## /m.exec(handout)![0]).not.toContain("moveProbability");
  expect(handout).toContain("3. **Write the spec comments");
  const robot = read("release/robots-solution/Robot.ts").replace(
    " && Math.random() < this.moveProbability",
    "",
  );
  writeSources(student, "robots", { "Robot.ts": robot });
  const { output } = await npm(student, "test");
  expect(marks(output)).toBe("xxx");
  expect(output).toContain("Step 3: Spec comments");

  const off = "off: [robot.probability, robot.hesitate]\nvariant: { chase: y-first, edges: wrap }";
  const src = path.join(student, "robots", "src");
  const graded = await run("grade", "robots", src, "--json", "--rubric", rubric(off));
  expect(JSON.parse(graded.stdout)).toMatchObject({ score: 94, maxScore: 94 });
});
