// What a release does to the students' files when checks are off.
import { assignmentNames, loadAssignment } from "../cli/assignments";
import { allVariants, pairwise } from "../dev/audit/combinations";
import { resolved } from "../files/adapt";
import { kitFileNames, kitPath, markedText } from "../files/kit";
import { changesOf } from "../model/variant";
import { checksWithoutTests, testsIn, withStepsOn } from "../publish/release/steps";
import { readSettings } from "../scoring/setting";
import { built } from "./support/outside";

const { studentFiles } = built<typeof import("../publish/release/student-files")>(
  "grader/publish/release/student-files",
);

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

async function released(name, ...off) {
  const rubric = rubricWithout(checkIds(name), ...off);
  const files = await studentFiles(loadAssignment(name), assignmentNames(), rubric);
  const steps = [...files.keys()].flatMap((file) => /(?<=steps\/)\d-\w+/.exec(file) ?? []);
  return { files, steps, handout: String(files.get(`${name}/HANDOUT.md`)) };
}

describe.each(assignmentNames())("%s", (name) => {
  test("each step test names a check", () => {
    const assignment = loadAssignment(name);
    const tests = [{}, ...pairwise(allVariants(assignment.settings))].flatMap((variant) =>
      kitFileNames(`starter/${name}/steps`, /^\D/).flatMap((file) => {
        const changes = changesOf(assignment.settings, variant);
        return testsIn(resolved(file, markedText(file), changes), assignment);
      }),
    );
    expect(tests).not.toEqual([]);
    expect(tests.filter(({ checks }) => checks.length === 0)).toEqual([]);
  });

  test("a release has no mark, and no comment that names checks", async () => {
    const own = [...(await released(name)).files].filter(([file]) => file.startsWith(name));
    expect(own.join()).toContain("\ntest(");
    const marked = own.filter(([, text]) => /Checks:|<!--|\/\/ #/.test(String(text)));
    expect(marked.map(([file]) => file)).toEqual([]);
  });

  test("each check of docs, design or the game takes its demand out of the handout", async () => {
    const demands = ({ handout }) => handout.replace(/^## Rubric[^]*?^Partial work/m, "");
    const whole = demands(await released(name)).length;
    for (const id of checkIds(name).filter((id) => /^(docs|design|game)\./.test(id)))
      expect([id, demands(await released(name, id)).length < whole]).toEqual([id, true]);
  });

  test("with all of docs and design off, their sections and the step on specs are gone", async () => {
    const off = checkIds(name).filter((id) => /^(docs|design)\./.test(id));
    const { handout, steps } = await released(name, ...off);
    expect(handout).not.toMatch(/^## (Spec comments|Design)|undocumented|@param|@ts-ignore/m);
    expect(steps.join()).not.toContain("docs");
  });
});

test("the handout demands neither of two checks that are off, not even for the verdict", async () => {
  const demands = /a move once|(is|as) repeated|spec is true|false or copied|rules contradict/g;
  expect((await released("jman")).handout.match(demands)).toHaveLength(6);
  const { handout } = await released("jman", "design.directions", "docs.truth");
  expect(handout.match(demands)).toBeNull();
});

test("a step that leaves the handout moves the later ones up", async () => {
  const { files, steps, handout } = await released("robots", "robot.probability", "robot.hesitate");
  expect(steps).toEqual(["1-player", "2-robot", "3-docs"]);
  expect(files.get("robots/steps/3-docs.test.ts")).toMatch(/^\/\/ Step 3: Spec comments/);
  expect(handout).toContain("3. **Write the spec comments");
  expect(handout).not.toMatch(/Math\.random|with probability/);
  expect(files.get("robots/src/Robot.ts")).not.toMatch(/step 3|and 3/);
});

test("a step that only loses its tests keeps its number", async () => {
  const { steps, handout } = await released("jman", "putNew.jman", "putNew.colors");
  expect(steps).toEqual(["1-piece", "3-new", "4-act", "5-docs"]);
  expect(handout).toContain("2. **Write `putNew`");
});

describe("a step", () => {
  const IDS = ["a.x", "a.y", "docs.classes", "docs.members"];
  const HEAD = '// Step 1: A\nimport "a";';
  const BOTH = '\n\n// Checks: a.x, a.y\ntest("both", () => {});';
  const ONE = '\n\n// A remark.\n// Checks: a.y\ntest.each([1])("one", () => {});';
  const starter = new Map([
    ["robots/HANDOUT.md", markedText("starter/robots/HANDOUT.md")],
    ["robots/steps/1-a.test.ts", HEAD + BOTH + ONE],
    ["robots/steps/2-docs.test.ts", '// Checks: docs.*\ntest("specs", () => {});'],
    ["robots/steps/3-b.test.ts", '// Step 3: B\nimport "b";\ntest("no comment", () => {});'],
  ]);
  const without = (off, stepTests?) =>
    withStepsOn(starter, { ...loadAssignment("robots"), stepTests }, rubricWithout(IDS, ...off));
  const steps = (files) => [...files.keys()].flatMap((file) => /\d-\w+/.exec(file) ?? []);

  test("loses a test, with its comment, if any of its checks is off", () => {
    expect(without(["a.x"]).get("robots/steps/1-a.test.ts")).toBe(
      HEAD + ONE.replace("// Checks: a.y\n", ""),
    );
    expect(steps(without(["a.y"]))).toEqual(["2-docs", "3-b"]);
  });

  test.each([
    ["a.x", ["a.x"], ["1-a", "2-docs"]],
    ["a.x", ["docs.classes"], ["1-a", "2-docs", "3-b"]],
    ["docs.", ["docs.classes"], ["1-a", "2-docs", "3-b"]],
    ["docs.", ["docs.classes", "docs.members"], ["1-a"]],
  ])("follows stepTests that tie a title to %s, with %j off", (check, off, left) => {
    expect(steps(without(off, [[/no comment/, check]]))).toEqual(left);
  });
});

test.each([
  ["robots", "robot.probability", ["robot.hesitate"]],
  ["robots", "player.move", []],
  ["jman", "walker.edge", ["walker.occupied"]],
])("in %s, turning %s off leaves %j with points but no test", (name, off, untested) => {
  const rubric = rubricWithout(checkIds(name), off);
  expect(checksWithoutTests(loadAssignment(name), rubric)).toEqual(untested);
});

test("a release tells the students' commands the course's caps", async () => {
  const rubric = { ...rubricWithout(checkIds("robots")), caps: { "game.playable": 55 } };
  const files = await studentFiles(loadAssignment("robots"), assignmentNames(), rubric);
  expect(JSON.parse(String(files.get("robots/steps/caps.json")))).toEqual(rubric.caps);
});
