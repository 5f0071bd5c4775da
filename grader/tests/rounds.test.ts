import { newClass } from "./support/class-run";

const work = (scores) =>
  Object.fromEntries(
    Object.entries(scores).map(([id, score]) => [`${id}/Player.ts`, score as number]),
  );
const FIRST = work({ ada: 60, bo: 95, cy: 70, di: 50 });

test("a round keeps those who are absent or unchanged, and drops marks on changed code", async () => {
  const course = newClass();
  await course.run(FIRST, {
    adjustments: "student,points,score,comment\nada,,34,Old\nbo,1,,Kept\ncy,2,,Kept",
  });
  const { scores, rows } = await course.run(
    { ...work({ ada: 100, cy: 70 }), "di/Player.java": 0 },
    { adjustments: "student,points,comment,round\ncy,1,More,2" },
  );
  expect(scores).toEqual({ ada: "100", bo: "96", cy: "73", di: "50" });
  expect(rows.map(({ round }) => round)).toEqual(["2", "1", "1", "1"]);
  expect(rows[3].note).toMatch(/round 2 was not graded, so the earlier grade stands/);
  expect(JSON.parse(course.read("results/ada.json")).progress).toEqual({
    round: 2,
    wasToFix: ["X"],
    fixed: ["X"],
    newlyBroken: [],
  });
  expect(JSON.parse(course.read("rounds/1/results/ada.json")).score).toBe(34);
  expect(course.read("index.html")).toContain("Marks of an earlier round");
});

test.each([
  [{}, { ada: "100", bo: "100", cy: "40" }],
  [{ max: 90 }, { ada: "90", bo: "95", cy: "40" }],
  [{ keep: "best" }, { ada: "100", bo: "100", cy: "70" }],
])("resubmissions: %j", async (resubmissions, expected) => {
  const course = newClass();
  await course.run(FIRST, { rubric: { resubmissions } });
  expect((await course.run(work({ ada: 100, bo: 100, cy: 40 }))).scores).toMatchObject(expected);
});

test("a group is the same when another member hands in", async () => {
  const course = newClass();
  await course.run(work({ ada: 60, cy: 1 }), { roster: "student,group\nada,p\nbo,p\ncy," });
  expect((await course.run(work({ bo: 80, cy: 1 }))).scores).toEqual({
    ada: "80",
    bo: "80",
    cy: "1",
  });
});

test("a score adjusted to 0 shows its automatic score and its reason, and was not earned", async () => {
  const course = newClass();
  const { rows } = await course.run(FIRST, {
    adjustments: "student,score,comment,by\nbo,0,Copied,tess",
  });
  expect(rows[1]).toMatchObject({
    score: "0",
    automatic_score: "95",
    adjustments: "Score set to 0: Copied (tess)",
  });
  expect(course.read("index.html")).toContain("Score set to 0: Copied (tess)");
  expect(course.read("index.html")).not.toContain("<strong>Earned zero");
});

test.each([
  ["ada,,1,Why\nAda,,2,Why", /line 3: Line 2 already sets/],
  ["aad,1,,Why", /line 2: .*Did you mean "ada"/],
])("%j is refused", (rows, message) =>
  expect(
    newClass().run(FIRST, { adjustments: `student,points,score,comment\n${rows}` }),
  ).rejects.toThrow(message),
);

// Other systems cannot hold both folders.
(process.platform === "linux" ? test : test.skip)(
  "ids may differ only in letter case",
  async () => {
    const adjustments = "student,points,comment\nBo,-1,Why";
    expect((await newClass().run(work({ bo: 9, Bo: 9 }), { adjustments })).scores).toEqual({
      bo: "9",
      Bo: "8",
    });
  },
);
