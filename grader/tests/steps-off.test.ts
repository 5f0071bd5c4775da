// What a release does to the students' steps when checks are off.
import { assignmentNames, loadAssignment } from "../cli/assignments";
import { allVariants, pairwise } from "../dev/audit/combinations";
import { kitPath } from "../files/kit";
import { edited, editsOf, editsOfFile } from "../files/variant";
import { kitFiles } from "../publish/release/files";
import { checksWithoutTests, testsIn, withoutChecksOff } from "../publish/release/steps-off";
import { studentFiles } from "../publish/release/student-files";
import { readSettings } from "../scoring/setting";

/** The assignment's own rubric.yaml has to list every check. */
function checkIds(name) {
  const rubric = readSettings(kitPath("grader", "assignments", name, "rubric.yaml"));
  const off = rubric.peek("off")?.items() ?? [];
  return [...rubric.peek("points")!.keys(/./), ...off.map((item) => item.text("a check"))];
}

function rubricWithout(ids, ...off) {
  const points = Object.fromEntries(ids.filter((id) => !off.includes(id)).map((id) => [id, 1]));
  return { points, off, manual: {}, detail: "full" as const };
}

test.each(assignmentNames())("each step test of %s names checks that exist", (name) => {
  const assignment = loadAssignment(name);
  const known = checkIds(name).flatMap((id) => [id, id.replace(/\..*/, ".*")]);
  const steps = [...kitFiles(`starter/${name}/steps`, /^\D/)];
  const tests = [{}, ...pairwise(allVariants(assignment.settings))].flatMap((variant) =>
    steps.flatMap(([step, content]) => {
      const file = `starter/${name}/steps/${step}`;
      const edits = editsOfFile(editsOf(assignment.settings, variant), file);
      return testsIn(edited(file, String(content).replaceAll("\r\n", "\n"), edits), assignment);
    }),
  );
  expect(tests).not.toEqual([]);
  expect(tests.filter(({ checks }) => checks.length === 0)).toEqual([]);
  expect(tests.flatMap(({ checks }) => checks).filter((id) => !known.includes(id))).toEqual([]);
});

test.each(assignmentNames())("a release of %s has no comment that names checks", (name) => {
  const files = studentFiles(
    loadAssignment(name),
    assignmentNames(),
    rubricWithout(checkIds(name)),
  );
  const steps = [...files].filter(([file]) => /\/steps\/\d/.test(file)).join();
  expect(steps).toContain("\ntest(");
  expect(steps).not.toContain("Checks:");
});

describe("a release", () => {
  const IDS = ["a.x", "a.y", "docs.classes", "docs.members"];
  const BOTH = '\n\n// Checks: a.x, a.y\ntest("both", () => {});';
  const ONE = '\n\n// A remark.\n// Checks: a.y\ntest.each([1])("one", () => {});';
  const HEAD = '// Step 1: A\nimport "a";';
  const starter = new Map([
    ["robots/assignment.json", "{}"],
    ["robots/HANDOUT.md", "## Steps\n1. A\n2. Docs\n3. B\n## End\n"],
    ["robots/steps/1-a.test.ts", HEAD + BOTH + ONE],
    ["robots/steps/2-docs.test.ts", '// Checks: docs.*\ntest("specs", () => {});'],
    ["robots/steps/3-b.test.ts", '// Step 3: B\nimport "b";\ntest("no comment", () => {});'],
  ]);
  const released = (off, stepTests?) =>
    withoutChecksOff(
      starter,
      { ...loadAssignment("robots"), stepTests },
      rubricWithout(IDS, ...off),
    );
  const steps = (files) => [...files.keys()].flatMap((file) => /\d-\w+/.exec(file) ?? []);

  test("drops a test, with its comment, if any of its checks is off", () => {
    expect(released(["a.x"]).get("robots/steps/1-a.test.ts")).toBe(HEAD + ONE);
    expect(steps(released(["a.y"]))).toEqual(["1-docs", "2-b"]);
  });

  test("drops a test of docs.* only if all of docs is off, and renumbers the later steps", () => {
    expect(steps(released(["docs.classes"]))).toEqual(["1-a", "2-docs", "3-b"]);
    const files = released(["docs.classes", "docs.members"]);
    expect(steps(files)).toEqual(["1-a", "2-b"]);
    expect(files.get("robots/HANDOUT.md")).toBe("## Steps\n1. A\n2. B\n## End\n");
    expect(files.get("robots/steps/2-b.test.ts")).toContain("// Step 2: B");
  });

  test.each([
    ["a.x", ["a.x"], ["1-a", "2-docs"]],
    ["a.x", ["docs.classes"], ["1-a", "2-docs", "3-b"]],
    ["docs.", ["docs.classes"], ["1-a", "2-docs", "3-b"]],
    ["docs.", ["docs.classes", "docs.members"], ["1-a"]],
  ])("follows stepTests that tie a title to %s, with %j off", (check, off, left) => {
    expect(steps(released(off, [[/no comment/, check]]))).toEqual(left);
  });
});

test.each([
  ["robots", "robot.probability", ["robot.hesitate"]],
  ["robots", "player.move", []],
  ["jman", "walker.occupied", ["walker.edge"]],
])("in %s, turning %s off leaves %j with points but no test", (name, off, untested) => {
  const rubric = rubricWithout(checkIds(name), off);
  expect(checksWithoutTests(loadAssignment(name), rubric)).toEqual(untested);
});

test("a release tells the students' commands the course's caps", () => {
  const rubric = { ...rubricWithout(checkIds("robots")), caps: { "game.playable": 55 } };
  const files = studentFiles(loadAssignment("robots"), assignmentNames(), rubric);
  expect(JSON.parse(String(files.get("robots/steps/caps.json")))).toEqual(rubric.caps);
});
