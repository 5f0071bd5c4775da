import { newClass, work } from "./support/class-run";

const FIRST = work({ ada: 60, bo: 95, cy: 70, di: 50 });

test("a round keeps those who are absent or unchanged, and drops marks on changed code", async () => {
  const course = newClass();
  await course.run(FIRST, {
    adjustments: "student,points,score,comment\nada,-26,,Old\nbo,1,,Kept\ncy,2,,Kept",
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

const PAIR = "student,group\nada,p7\nbo,p7\ncy,";
const sheet = (rows) => `student,points,score,comment,round,by\n${rows}`;

test.each([
  ["ada", { ada: "30", bo: "60" }],
  ["bo", { ada: "60", bo: "30" }],
  ["P7", { ada: "30", bo: "30" }],
])("in a pair whose work ada handed in, a mark for %s reaches just them", async (who, expected) => {
  const adjustments = sheet(`${who},-30,,Why`);
  const { scores, rows } = await newClass().run(work({ ada: 60, cy: 1 }), {
    roster: PAIR,
    adjustments,
  });
  expect(scores).toEqual({ ...expected, cy: "1" });
  expect(rows).toHaveLength(3);
});

test("partners who each have a mark are listed once", async () => {
  const adjustments = sheet("ada,-1,,Why\nbo,-2,,Why\np7,-10,,Why");
  const { rows } = await newClass().run(work({ ada: 60, cy: 1 }), { roster: PAIR, adjustments });
  expect(rows.map(({ student, score }) => `${student} ${score}`)).toEqual([
    "ada 49",
    "bo 48",
    "cy 1",
  ]);
});

test.each([
  ["both handed in, and one resubmits worse", { ada: 95, bo: 95 }, { ada: 40 }, "95", "95"],
  ["the download repeats the partner's old work", { ada: 50 }, { ada: 50, bo: 100 }, "90", "90"],
  ["they had handed in different work", { ada: 95, bo: 50 }, { bo: 100 }, "95", "90"],
  ["they now hand in different work", { ada: 60 }, { ada: 100, bo: 40 }, "90", "60"],
])("a pair keeps its best score and its cap when %s", async (_, first, second, ada, bo) => {
  const course = newClass();
  const rubric = { resubmissions: { keep: "best", max: 90 } };
  await course.run(work({ ...first, cy: 1 }), { roster: PAIR, rubric });
  const { scores, rows } = await course.run(work({ ...second, cy: 1 }));
  expect(scores).toEqual({ ada, bo, cy: "1" });
  expect(rows).toHaveLength(3);
});

test("a group's marks stay when the same work arrives from another member", async () => {
  const course = newClass();
  const inputs = { roster: PAIR, adjustments: sheet("p7,5,,Why") };
  await course.run(work({ ada: 60, cy: 1 }), inputs);
  const { scores, warnings } = await course.run(work({ bo: 60, cy: 1 }), {
    ...inputs,
    again: true,
  });
  expect([scores.ada, scores.bo, warnings]).toEqual(["65", "65", []]);
});

test("a first hand-in in round 2 is no resubmission, and has no cap", async () => {
  const course = newClass();
  const rubric = { resubmissions: { max: 90 } };
  await course.run(work({ ada: 1, cy: 1 }), {
    roster: "student\nada\nbo\ncy",
    rubric,
  });
  expect((await course.run(work({ bo: 100, cy: 1 }))).scores.bo).toBe("100");
  expect((await course.run(work({ bo: 1, cy: 100 }))).scores.cy).toBe("90");
});

test("a score that staff set counts, even if an earlier one is better", async () => {
  const course = newClass();
  await course.run(FIRST, { rubric: { resubmissions: { keep: "best" } } });
  const adjustments = sheet("ada,,0,Copied,2");
  expect((await course.run(work({ ada: 100, bo: 95 }), { adjustments })).scores.ada).toBe("0");
});

test("one name with a hyphen is no prefix of clones", async () => {
  const course = newClass();
  await course.run(work({ ann: 100, bo: 1 }), { roster: "student\nann\nbo" });
  expect((await course.run(work({ "jo-ann": 5 }))).scores.ann).toBe("100");
});

test("staff hear of a resubmission that earns less, and a student of one that cannot be read", async () => {
  const course = newClass();
  await course.run(FIRST);
  const { rows } = await course.run({ ...work({ ada: 10 }), "di/Player.java": 0 });
  expect(rows[0].note).toMatch(/earns 10 .* earned 60/);
  expect(course.read("feedback/di.html")).toMatch(/round 2 was not graded/);
});

test("running a round again names lost hand-ins, marks on new code, and marks on reweighed checks", async () => {
  const course = newClass();
  const adjustments = "student,score,check,comment\nada,0,,Empty\nbo,100,player.x,Regrade";
  await course.run(FIRST, { adjustments });
  const rubric = { points: { "player.x": 120 } };
  const { warnings } = await course.run(work({ ada: 99, bo: 95, cy: 70 }), {
    adjustments,
    rubric,
    again: true,
  });
  expect(warnings).toEqual([
    expect.stringMatching(/no longer count: di\. .*--round 2/),
    expect.stringMatching(/code of ada is new/),
    expect.stringMatching(/player.x is now worth 120, not 100.* for bo\./),
  ]);
});

test("in marks/, a wrong row is skipped and a second copy of a sheet counts once", async () => {
  const course = newClass();
  for (const name of ["tess", "tess (2)"])
    course.write(`out/marks/${name}.csv`, sheet("ada,-10,,Why,1,tess"));
  course.write("out/marks/omar.csv", sheet("bo,two,,Why\ncy,2,,Why"));
  const { scores, warnings } = await course.run(FIRST);
  expect(scores).toMatchObject({ ada: "50", bo: "95", cy: "72" });
  expect(warnings).toEqual([
    expect.stringMatching(/not applied\. marks.omar.csv, line 2/),
    expect.stringMatching(/tess \(2\).csv may be a copy of marks.tess.csv/),
  ]);
});
