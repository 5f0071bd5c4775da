// No decision of staff is lost or counted twice. Every person is invented.
import fs from "node:fs";
import { newClass, work } from "./support/class-run";
import { deskOn } from "./support/desk";
// After the mocks of class-run.
import { writeWhole } from "../files/write";

const BOOK = "NetID,Grade\nada,\nbo,\ncy,\n";
const MANUAL = {
  "manual.quality": {
    title: "Readable code",
    points: 10,
    deductions: {
      magic: { title: "A number with no name", points: 1 },
      long: { title: "Too long", points: 2 },
    },
  },
};
const LATE = { student: "ada", points: -5, comment: "Late" };

async function graded(inputs = {}, files = work({ ada: 85, bo: 70 })) {
  const course = newClass();
  await course.run(files, { gradebook: BOOK, ...inputs });
  const copy = (from, to) => fs.cpSync(course.at(from), course.at(to), { recursive: true });
  return { ...course, copy, tess: deskOn(course.at("out"), "tess") };
}

/** Has the next write to a file stop after some bytes, as on a full disk. */
function failOnce(write: "appendFileSync" | "writeFileSync", file: RegExp, bytes: number) {
  const real = fs[write];
  const spy = jest.spyOn(fs, write).mockImplementation((name, content, options) => {
    if (!file.test(`${name}`)) return real(name, content, options);
    spy.mockRestore();
    real(name, content.slice(0, bytes), options);
    throw Object.assign(new Error(), { code: "ENOSPC" });
  });
}

describe("a write that fails", () => {
  test("is an error, and leaves the sheet as it was", async () => {
    const { tess, read } = await graded();
    await tess.send(LATE);
    const before = read("marks/tess.csv");
    failOnce("appendFileSync", /tess.csv$/, 20);
    await expect(tess.send({ ...LATE, student: "bo" })).rejects.toThrow("The disk is full.");
    expect([read("marks/tess.csv"), await tess.scores()]).toEqual([before, { ada: 80, bo: 70 }]);
  });

  test("leaves any other file whole", async () => {
    const { at, read } = await graded();
    const before = read("grades.csv");
    failOnce("writeFileSync", /\.tmp$/, 2);
    expect(() => writeWhole(at("out/grades.csv"), "new text")).toThrow("The disk is full.");
    expect(read("grades.csv")).toBe(before);
  });

  test("and ends the process, costs no other row wherever it stops", async () => {
    const { tess, at, read, write } = await graded();
    await tess.send(LATE);
    const before = read("marks/tess.csv");
    await tess.send({ student: "bo", points: 2, comment: 'Good, "é"' });
    const whole = read("marks/tess.csv");
    for (let length = before.length + 1; length < whole.length - 2; length += 3) {
      write("out/marks/tess.csv", whole.slice(0, length));
      expect(await tess.scores()).toEqual({ ada: 80, bo: 70 });
      expect(await tess.queue("Warnings")).toEqual([expect.stringContaining("stops short")]);
    }
    await tess.send({ student: "bo", points: 2, comment: "Again" });
    expect([fs.readdirSync(at("out/marks")), await tess.scores()]).toEqual([
      ["tess-2.csv", "tess.csv"],
      { ada: 80, bo: 72 },
    ]);
  });
});

describe("copies", () => {
  const TYPED = "student,points,comment\nada,-5,Late\n";

  test("of a typed sheet count once, in marks/ and in --adjustments", async () => {
    const course = newClass();
    for (const name of ["omar", "omar (2)"]) course.write(`out/marks/${name}.csv`, TYPED);
    expect((await course.run(work({ ada: 85 }), { adjustments: TYPED })).scores.ada).toBe("80");
  });

  test("rows that added up before still do: twice in a sheet, or by two people", async () => {
    const { tess, write } = await graded();
    write(
      "out/marks/a.csv",
      "student,points,comment\nada,-1,Style\nada,-1,style\nada,-1,Style\nada,-2,Style\n",
    );
    write("out/marks/b.csv", "student,points,comment,by\nbo,-1,Style,tess\nbo,-1,Style,omar\n");
    expect(await tess.scores()).toEqual({ ada: 80, bo: 68 });
  });

  test.each(["typed", "saved"])(
    "of a %s row that differ are a conflict, which one action settles",
    async (kind) => {
      const { tess, read, write, copy } = await graded();
      if (kind === "typed") write("out/marks/tess.csv", TYPED);
      else await tess.send(LATE);
      copy("out/marks/tess.csv", "out/marks/old.csv");
      write("out/marks/tess.csv", read("marks/tess.csv").replace("ada,-5", "ada,-2"));
      expect((await tess.scores()).ada).toBe("85?");
      await tess.press(/-2 points: Late \w+ Keep this$/);
      expect([(await tess.scores()).ada, await tess.queue("Marks that differ")]).toEqual([83, []]);
    },
  );

  test.each(["typed", "saved"])("do not bring back a %s mark that was removed", async (kind) => {
    const { tess, write, copy } = await graded();
    if (kind === "typed") write("out/marks/omar.csv", TYPED);
    else await tess.send(LATE);
    copy(`out/marks/${kind === "typed" ? "omar" : "tess"}.csv`, "out/marks/a copy.csv");
    expect(await tess.press(/Remove$/, "ada")).toBe("Removed.");
    expect((await tess.scores()).ada).toBe(85);
    expect(await tess.send({ action: "undo" })).toBe("Undone: the removal of ada, -5 points: Late");
    expect((await tess.scores()).ada).toBe(80);
  });

  test("an older one over the newer is noticed, by a later desk too, and can be mended", async () => {
    const { tess, at, copy } = await graded();
    await tess.send(LATE);
    copy("out/marks/tess.csv", "old.csv");
    await tess.send({ ...LATE, student: "bo" });
    await tess.flush();
    copy("old.csv", "out/marks/tess.csv");
    const omar = deskOn(at("out"), "omar");
    expect(await omar.queue("Marks that are gone")).toEqual([
      expect.stringContaining("lacks 1 of"),
    ]);
    await omar.press(/Leave them out$/);
    expect([await omar.queue("Marks that are gone"), (await omar.scores()).bo]).toEqual([[], 70]);
    await omar.send({ action: "undo" });
    expect(await omar.scores()).toEqual({ ada: 80, bo: 65 });
  });

  test("a row of the desk's that is copied for another student is about that student", async () => {
    const { tess, read, write } = await graded();
    await tess.send(LATE);
    const sheet = read("marks/tess.csv");
    write("out/marks/tess.csv", `${sheet}${sheet.split("\n")[1].replace(/^ada/, "bo")}\n`);
    expect(await tess.scores()).toEqual({ ada: 80, bo: 65 });
  });
});

test("two desks with one name lose nothing, and the same mark from both counts once", async () => {
  const { tess, at } = await graded();
  const desks = [tess, deskOn(at("out"), "tess")];
  for (let n = 0; n < 20; n++)
    await desks[n % 2].send({ student: "ada", points: -1, comment: `No. ${n}` });
  for (const desk of desks) await desk.send({ ...LATE, student: "bo" });
  expect(await deskOn(at("out"), "omar").scores()).toEqual({ ada: 65, bo: 65 });
});

test("a desk that never saw a sheet does not wipe out the memory of it", async () => {
  const { tess, at } = await graded();
  const omar = deskOn(at("out"), "omar");
  await tess.send(LATE);
  await tess.flush();
  fs.rmSync(at("out/marks/tess.csv"));
  await omar.flush();
  expect(await deskOn(at("out"), "lin").queue("Marks that are gone")).toHaveLength(1);
});

test("a comment that replaces one in the same words says so", async () => {
  const { tess } = await graded();
  await tess.send(LATE);
  expect(await tess.send({ ...LATE, points: -2 })).toBe(
    "Saved in place of the same comment: ada, -5 points: Late",
  );
});

test("the upload says that it is stale until it is written again", async () => {
  const { tess, at, read, write } = await graded();
  write("out/marks/omar.csv", "student,points,comment\nbo,1,Why");
  await tess.page();
  expect(read("upload/steps.txt")).toMatch(/^Do not upload/);
  await tess.flush();
  await tess.send(LATE);
  expect(read("upload/steps.txt")).toMatch(/^Do not upload/);
  await tess.flush();
  expect(read("upload/upload-to-cms.csv")).toMatch(/^ada,80,/m);
  expect(fs.readdirSync(at("out/upload"))).toEqual(["steps.txt", "upload-to-cms.csv"]);
  expect(read("upload/steps.txt")).toMatch(/^Uploading to/);
});

test.each([
  ["omar.xlsx", "PK", /omar.xlsx was not read/],
  ["omar.csv.txt", "student,points,comment\nbo,1,Why", /omar.csv.txt was not read/],
  ["old/omar.csv", "student,points,comment\nbo,1,Why", /old was not read/],
  ["omar.csv", "", /No mark of this file applies. .*omar.csv is empty/],
  [
    "omar.csv",
    "student,points,comment\nbo,1,Why, oh why\nada,0,Fine",
    /line 2: the row has 4 cells/,
  ],
  [
    "omar.csv",
    'student,points,comment\nbo,1,"Why\nada,1,Fine',
    /line 2: a double quote is never closed/,
  ],
  ["omar.csv", "student,points,comment\n12345,1,Why", /Excel may have made it of "0012345"/],
  [
    "omar.csv",
    "student,points,comment\n1.23457E+11,1,Why",
    /Excel may have made it of "123456789012"/,
  ],
])("marks/%s with %j gives a warning", async (name, text, warning) => {
  const course = newClass();
  course.write("out/marks/tess.csv", "student,points,comment\nada,-5,Late");
  course.write(`out/marks/${name}`, text);
  const { scores, warnings } = await course.run(
    work({ ada: 85, bo: 70, "0012345": 1, 123456789012: 1 }),
  );
  expect([scores.ada, scores.bo, warnings]).toEqual(["80", "70", [expect.stringMatching(warning)]]);
});

test("the desk's rows outlive what Excel does to an id, and Excel's sheet is left as it is", async () => {
  const { tess, read, write } = await graded(
    { gradebook: undefined },
    work({ "0012345": 85, 123456789012: 85 }),
  );
  for (const student of ["0012345", "123456789012"]) await tess.send({ ...LATE, student });
  const saved = read("marks/tess.csv")
    .replace(/^0012345/m, "12345")
    .replace(/^123456789012/m, "1.23457E+11")
    .replaceAll(",", ";");
  write("out/marks/tess.csv", saved);
  await tess.send({ student: "0012345", points: 1, comment: "More" });
  expect([await tess.scores(), read("marks/tess.csv")]).toEqual([
    { "0012345": 81, 123456789012: 80 },
    saved,
  ]);
});

test("an own column that is named like one of the desk's is still ignored", async () => {
  const adjustments = "student,points,comment,id,Time\nada,-1,Why,7,noon\nada,-2,Also,7,noon";
  expect((await newClass().run(work({ ada: 85 }), { adjustments })).scores.ada).toBe("82");
});

describe("a conflict", () => {
  async function conflicting() {
    const course = await graded({ rubric: { manual: MANUAL } });
    course.copy("out", "copy");
    await course.tess.enter("ada", "manual.quality", 2);
    await deskOn(course.at("copy"), "omar").enter("ada", "manual.quality", 1);
    course.copy("copy/marks", "out/marks");
    return course;
  }

  test("that was settled can be decided again, and shows only the mark in force", async () => {
    const { tess, at } = await conflicting();
    expect(await tess.queue("Marks that differ")).toEqual(["ada: manual.quality: omar=1, tess=2"]);
    await tess.enter("ada", "manual.quality", 2);
    expect((await tess.scores()).ada).toBe(87);
    expect((await tess.page("ada")).match(/set to \d+/g)).toEqual(["set to 2"]);
    await deskOn(at("out"), "omar").enter("ada", "manual.quality", 1);
    expect((await tess.scores()).ada).toBe(86);
  });

  test("of an earlier round is settled where its link leads", async () => {
    const { tess, run, read } = await conflicting();
    await run(work({ ada: 90 }));
    const [, anchor] = /localhost:4300\/student\?id=ada&round=1#(\w+)/.exec(
      read("upload/steps.txt"),
    )!;
    expect(await tess.page("ada", 1)).toContain(`id="${anchor}"`);
    await tess.press(/Keep this$/, "ada", 1);
    expect(await tess.queue("Marks that differ")).toEqual([]);
  });

  test("arises if a page did not show the other's mark", async () => {
    const { tess, at } = await graded({ rubric: { manual: MANUAL } });
    await deskOn(at("out"), "omar").enter("ada", "manual.quality", 1);
    await tess.send({ student: "ada", check: "manual.quality", score: 2 });
    expect((await tess.scores()).ada).toBe("85?");
  });
});

test("Undo goes back step by step, and says what it undid", async () => {
  const { tess } = await graded();
  for (const score of [7, 9]) await tess.enter("ada", undefined, score);
  const seen: unknown[] = [];
  for (let n = 0; n < 3; n++)
    seen.push(await tess.send({ action: "undo" }), (await tess.scores()).ada);
  expect(seen).toEqual([
    "Undone: ada, Score set to 9: Why",
    7,
    "Undone: ada, Score set to 7: Why",
    85,
    "There is nothing to undo.",
    85,
  ]);
});

test("Undo says so if someone else has replaced the mark", async () => {
  const { tess, at } = await graded();
  await tess.enter("ada", undefined, 60);
  await deskOn(at("out"), "omar").enter("ada", undefined, 65);
  expect([await tess.send({ action: "undo" }), (await tess.scores()).ada]).toEqual([
    expect.stringMatching(/^Not undone/),
    65,
  ]);
});

test("marks of several people that may be for one fault are shown to staff", async () => {
  const { tess, at, write } = await graded({ rubric: { manual: MANUAL } });
  await tess.enter("ada", "manual.quality", 7);
  await deskOn(at("out"), "omar").send({ student: "ada", deduction: "manual.quality.long" });
  for (const id of ["bo", "BO"])
    write(`out/marks/late-${id === "bo"}.csv`, `student,points,comment\n${id},-5,Late`);
  expect(await tess.queue("Notes to review")).toEqual([
    expect.stringMatching(/^ada: tess gave 7 .* charged twice/),
    expect.stringMatching(/^bo: Several sheets give points for "Late"/),
  ]);
});

test("a deduction costs once, is taken back by its key, and follows the rubric", async () => {
  const { tess, run, read } = await graded({ rubric: { manual: MANUAL } });
  const magic = { student: "ada", deduction: "manual.quality.magic" };
  await tess.send(magic);
  await tess.send({ ...magic, file: "Player.ts", line: 1 });
  await tess.send({ action: "full", student: "bo" });
  expect(await tess.scores()).toEqual({ ada: 94, bo: 80 });
  for (const said of ["Saved.", "Removed."])
    expect(await tess.send({ ...magic, deduction: "manual.quality.long" })).toBe(said);

  await tess.flush();
  const manual = structuredClone(MANUAL);
  manual["manual.quality"].deductions.magic = { title: "A bare number", points: 3 };
  const { scores } = await run(work({ ada: 85, bo: 70 }), {
    gradebook: BOOK,
    rubric: { manual },
    again: true,
  });
  expect(scores).toMatchObject({ ada: "92", bo: "80" });
  expect(read("feedback/ada.html")).toMatch(/-3 points in .*Readable code.*: A bare number/);
  expect(await tess.queue("Grades that changed")).toEqual([
    "ada: from 94 / 110 to 92 / 110, because of the rubric",
  ]);
});

test("a student who was ticked off as absent can still be opened and scored", async () => {
  const { tess } = await graded();
  await tess.press(/Tick off$/);
  expect(await tess.queue()).toEqual([]);
  await tess.enter("cy", undefined, 50);
  expect((await tess.scores()).cy).toBe(50);
});

test("the desk, the class page and steps.txt have one queue", async () => {
  const files = {
    "Ada Quill_11_assignsubmission_onlinetext/x.html": 0,
    "Bo Tarn_12_assignsubmission_file/Player.ts": 0,
  };
  const { tess, read } = await graded({ gradebook: undefined }, { ...files, "stray.txt": 0 });
  const openIn = (page) =>
    [...page.matchAll(/id="(t\w+)"\s+tabindex="-1"\s+data-open/g)].map(([, id]) => id);
  for (let open = 3; open >= 0; open--) {
    const ids = openIn(await tess.page());
    const steps = [...read("upload/steps.txt").matchAll(/#(t\w+)$/gm)].map(([, id]) => id);
    expect([ids.length, openIn(read("index.html")), steps]).toEqual([open, ids, ids]);
    if (open > 0) await tess.press(/Tick off$/);
    await tess.flush();
  }
});
