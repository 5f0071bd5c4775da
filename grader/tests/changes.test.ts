// No grade changes unseen, from one run to the next. Every person is invented.
import fs from "node:fs";
import { newClass, work } from "./support/class-run";
import { deskOn, formsIn } from "./support/desk";

const bookOf = (...ids) => `NetID,Grade\n${ids.map((id) => `${id},\n`).join("")}`;
const rosterOf = (groups) =>
  `student,group\n${Object.entries<string[]>(groups)
    .flatMap(([name, ids]) => ids.map((id) => `${id},${name}\n`))
    .join("")}`;
const gradebook = bookOf("ada", "bo", "cy", "di");
const PAIRS = rosterOf({ p: ["ada", "bo"], q: ["cy", "di"] });
const FIRST = work({ ada: 85, cy: 60 });
const CHANGED = "Grades that changed";

async function graded(inputs = {}) {
  const course = newClass();
  await course.run(FIRST, { gradebook, ...inputs });
  const tess = deskOn(course.at("out"), "tess");
  /** Saves a mark at the desk, or types it into a sheet. */
  async function mark(how, student, points, round = 1) {
    if (how === "saved") await tess.send({ student, points, round, comment: "Why" });
    else
      course.write(
        `out/marks/${student}.csv`,
        `student,points,comment,round\n${student},${points},Why,${round}`,
      );
  }
  return { ...course, tess, mark };
}

test("partners who are swapped for round 2 keep the grades of round 1", async () => {
  const { run, tess } = await graded({ roster: PAIRS });
  await run(FIRST, { roster: rosterOf({ p: ["ada", "di"], q: ["cy", "bo"] }) });
  expect([await tess.scores(), await tess.queue()]).toEqual([
    { ada: 85, bo: 85, cy: 60, di: 60 },
    [],
  ]);
  await run(work({ ada: 99 }));
  await tess.send({ student: "di", round: 3, points: -1, comment: "For the new pair" });
  expect(await tess.scores()).toEqual({ ada: 98, bo: 85, cy: 60, di: 98 });
});

describe.each(["saved", "typed"])("a %s mark", (how) => {
  test("stays with its people when two groups exchange names", async () => {
    const { run, tess, mark } = await graded({ roster: PAIRS });
    await mark(how, "p", -5);
    const roster = rosterOf({ q: ["ada", "bo"], p: ["cy", "di"] });
    for (let runs = 0; runs < 2; runs++) {
      await run(FIRST, { gradebook, roster, again: true });
      expect(await tess.scores()).toEqual({ ada: 80, bo: 80, cy: 60, di: 60 });
    }
  });

  test.each([
    ["ada", "bo", true],
    ["ada", "bo", false],
    ["bo", "ada", true],
    ["bo", "ada", false],
  ])(
    "and the hand-in stay when %s drops the course, for %s (in the same round: %s)",
    async (gone, left, again) => {
      const { run, tess, mark } = await graded({ roster: PAIRS });
      await mark(how, "p", -5);
      await mark(how, gone, -30);
      const inputs = {
        gradebook: bookOf(left, "cy", "di"),
        roster: rosterOf({ p: [left], q: ["cy", "di"] }),
      };
      const { grades } = await run(again ? FIRST : work({ cy: 60 }), { ...inputs, again });
      expect(grades(0, 1)).toEqual({ [left]: 80, cy: 60, di: 60 });
      expect(await tess.queue("No submission")).toEqual([]);
    },
  );

  test("on round 2's code does not fall back on round 1's", async () => {
    const { run, tess, mark } = await graded();
    await run(work({ ada: 95, cy: 61 }));
    await mark(how, "ada", -4, 2);
    await tess.press(/Tick off all 2$/);
    await tess.flush();
    await run(work({ cy: 61 }), { again: true });
    expect(await tess.queue(CHANGED)).toEqual([
      "ada: from 91 / 100 to 85 / 100, because of a hand-in that this download lacks and a mark that lapsed (-4 points: Why)",
    ]);
    await run(work({ ada: 95, cy: 61 }), { again: true });
    expect([(await tess.scores()).ada, await tess.queue(CHANGED)]).toEqual([91, []]);
  });
});

test("a partner keeps the hand-in of one whom the gradebook never had", async () => {
  const { grades } = await newClass().run(FIRST, {
    gradebook: bookOf("bo", "cy", "di"),
    roster: PAIRS,
  });
  expect(grades(0, 1)).toEqual({ bo: 85, cy: 60, di: 60 });
});

describe.each([
  ["a resubmission", false],
  ["new code in the same round", true],
])("a score that staff set holds through %s", (_, again) => {
  test.each([
    [/Keep it$/, 0],
    [/Let it lapse$/, 85],
  ])("until they choose %s", async (choice, score) => {
    const { run, tess, read } = await graded();
    await tess.send({ student: "ada", score: 0, comment: "Copied" });
    const { grades } = await run(work({ ada: "85 /* more */", cy: 60 }), { gradebook, again });
    expect([grades(0, 1), (await tess.scores()).ada]).toEqual([{ cy: 60 }, "0?"]);
    expect(read("upload/steps.txt")).toContain("ada: tess gave 0 (Copied)");
    await tess.press(choice, "ada");
    expect([(await tess.scores()).ada, await tess.queue("Scores set on other code")]).toEqual([
      score,
      [],
    ]);
  });
});

test("a change is listed with its cause, over later runs too, until it is ticked off", async () => {
  const { run, tess } = await graded();
  await run(FIRST, { gradebook, roster: rosterOf({ p: ["ada", "bo"] }), again: true });
  await run(work({ cy: 70 }));
  await run(work({ cy: 70 }), { again: true });
  expect(await tess.queue(CHANGED)).toEqual([
    "p: for bo, from no grade to 85 / 100, because of the roster",
    "cy: from 60 / 100 to 70 / 100, because of new code",
  ]);
  await tess.press(/new code Tick off$/, "cy");
  await run(work({ cy: 70 }), { rubric: { points: { "player.x": 10 } }, again: true });
  expect((await tess.queue(CHANGED)).sort()).toEqual([
    "cy: from 70 / 100 to 7 / 10, because of the rubric",
    "p: for ada, from 85 / 100 to 8.5 / 10, because of the rubric",
    "p: for bo, from no grade to 8.5 / 10, because of the roster and the rubric",
  ]);
});

test("the same code with another outcome is put down to the grader's version", async () => {
  const { run, tess } = await graded();
  await run(FIRST, { gradebook, again: true, harsher: 10 });
  expect(await tess.queue(CHANGED)).toContain(
    "ada: from 85 / 100 to 75 / 100, because of the grader's version",
  );
});

test("a run of round 1 under other rules says so", async () => {
  const { run } = await graded({ rubric: { variant: { edges: "wrap" } } });
  const { warnings } = await run(FIRST, { gradebook, rubric: {}, again: true });
  expect(warnings).toEqual([
    expect.stringMatching(/rules have changed: .*edges: wrap.*has no variant/),
  ]);
});

test("from round 2 on, steps.txt leads to only the grades that changed", async () => {
  const { run, tess, read } = await graded();
  const uploaded = () => {
    const [name] = /\S+\.csv/.exec(read("upload/steps.txt")) ?? [];
    return name && read(`upload/${name}`).match(/^[a-z]+,\d+/gm);
  };
  await tess.send({ student: "cy", points: 1, comment: "Before the first upload" });
  await tess.flush();
  await run(FIRST);
  expect([uploaded(), read("upload/steps.txt")]).toEqual([
    undefined,
    expect.stringContaining("nothing to upload"),
  ]);
  await run(work({ ada: 95, bo: 50 }), { again: true });
  expect(uploaded()).toEqual(["ada,95", "bo,50"]);
  await tess.send({ student: "cy", points: 2, comment: "A regrade" });
  await tess.flush();
  expect(uploaded()).toEqual(["ada,95", "bo,50", "cy,63"]);
  await tess.send({ action: "undo" });
  await tess.flush();
  expect(uploaded()).toEqual(["ada,95", "bo,50"]);
  expect(read("upload/steps.txt")).toMatch(/by hand.*: cy has 61 \/ 100\./);
  expect(read("upload/upload-to-cms.csv")).toMatch(/^cy,61,/m);
});

test("a mark that no upload has had yet is among the changes, and a grade that is gone is named", async () => {
  const { run, tess, mark, read } = await graded();
  await tess.send({ student: "di", score: 0, comment: "Nothing" });
  await tess.flush();
  await mark("typed", "cy", 1);
  await run(FIRST);
  expect(read("upload/changes-to-cms.csv").match(/^[a-z]+,\d+/gm)).toEqual(["cy,61"]);
  await tess.press(/Remove$/, "di");
  expect(await tess.queue("Warnings")).toEqual([
    expect.stringMatching(/by hand.*: di has no grade/),
  ]);
});

test("a typed sheet that comes or goes between two runs is a change", async () => {
  const { run, tess, mark, at } = await graded();
  await mark("typed", "ada", -5);
  await run(FIRST, { gradebook, again: true });
  await tess.press(/from 85 .* came into force \(-5 points: Why\) Tick off$/);
  fs.rmSync(at("out/marks/ada.csv"));
  await run(FIRST, { gradebook, again: true });
  expect(await tess.queue(CHANGED)).toEqual([
    expect.stringMatching(/from 80 .* to 85 .* a mark that lapsed/),
  ]);
  await tess.send({ student: "ada", points: 1, comment: "More" });
  expect(await tess.queue(CHANGED)).toEqual([expect.stringContaining("since made it 86")]);
});

test("to keep a score and to let it lapse, in two copies, is a conflict", async () => {
  const { run, tess, at } = await graded();
  await tess.send({ student: "ada", score: 0, comment: "Copied" });
  await run(work({ ada: 90 }));
  fs.cpSync(at("out"), at("copy"), { recursive: true });
  await tess.press(/Keep it$/);
  await deskOn(at("copy"), "omar").press(/Let it lapse$/);
  fs.copyFileSync(at("copy/marks/omar.csv"), at("out/marks/omar.csv"));
  expect((await tess.scores()).ada).toBe("90?");
  await tess.press(/score lapses omar Keep this$/);
  expect((await tess.scores()).ada).toBe(90);
  await tess.press(/Keep it$/);
  expect((await tess.scores()).ada).toBe(0);
});

test("a score that is kept does not pass to a new partner", async () => {
  const { run, tess } = await graded();
  for (const [student, score] of [
    ["ada", 20],
    ["cy", 70],
  ])
    await tess.send({ student, score, comment: "Why" });
  await run(work({ ada: 90 }), { roster: rosterOf({ p: ["ada", "cy"] }) });
  await tess.press(/Keep it$/, "ada");
  expect(await tess.scores()).toEqual({ ada: 20, cy: "70?" });
});

test("of two marks in the same words, the one that is used again is marked as used", async () => {
  const course = newClass();
  await course.run(work({ ada: "85;\na = 1;\nb = 2", cy: 1 }));
  const tess = deskOn(course.at("out"), "tess");
  for (const line of [2, 3])
    await tess.send({ student: "ada", points: -1, comment: "Magic", file: "Player.ts", line });
  await course.run(work({ ada: "85;\nc = 0;\na = 1;\nb = 2" }));
  for (const line of [3, 2]) await tess.press(new RegExp(`Player.ts:${line}.* Use again$`), "ada");
  expect(tess.desk.book.withId("ada")!.result).toMatchObject({
    score: 83,
    adjustments: [{ line: 4 }, { line: 3 }],
  });
});

test("a page from before a new round saves nothing", async () => {
  const { run, tess } = await graded();
  const { fields } = formsIn(await tess.page("ada")).find(({ fields }) => fields.work)!;
  await run(work({ ada: 90 }));
  await expect(tess.send({ ...fields, score: 1, comment: "Why" })).rejects.toThrow(
    "Reload the page",
  );
});

test("with keep: best, a student reads a comment on the round that loses", async () => {
  const course = newClass();
  await course.run(work({ ada: 100, cy: 1 }), {
    gradebook,
    rubric: { resubmissions: { keep: "best" } },
  });
  await course.run(work({ ada: 40 }));
  const tess = deskOn(course.at("out"), "tess");
  await tess.send({
    student: "ada",
    round: 2,
    comment: "This broke it",
    file: "Player.ts",
    line: 1,
  });
  await tess.flush();
  for (const file of ["feedback/ada.html", "upload/upload-to-cms.csv"]) {
    expect(course.read(file)).toMatch(
      /newly broken[^]*on round 2[^]*This broke it[^]*score = 40[^]*Round 1, which counts/,
    );
    expect(course.read(file)).not.toContain("Every check passes");
  }
});

test("a mark that is used again follows its line, and closes the entry", async () => {
  const { run, tess } = await graded();
  await tess.send({ student: "ada", points: -1, comment: "Why", file: "Player.ts", line: 1 });
  const course = await run({ "ada/Player.ts": "85; }\n\nclass Other { x = 1" });
  expect(course.scores.ada).toBe("85");
  await tess.press(/Use again$/, "ada");
  expect(tess.desk.book.withId("ada")!.result).toMatchObject({
    score: 84,
    adjustments: [{ file: "Player.ts", line: 1 }],
  });
  expect(await tess.queue("Marks of an earlier round")).toEqual([]);
  expect(await tess.page("ada")).toMatch(/id="lapsed"\s*>/);
});
