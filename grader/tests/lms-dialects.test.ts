// The ways in which one system's downloads differ from site to site. Every person is invented.
import { stringify } from "csv-stringify/sync";
import { feedbackZip, packFeedback } from "../course/lms/feedback-pack";
import { systemWithId } from "../course/lms/systems";
import { queueOf } from "../course/queue";
import { newClass } from "./support/class-run";
import { EXPORTS } from "./support/gradebooks";

const run = (files, inputs?) => newClass().run(files, inputs);
const queued = (result) =>
  queueOf(result, [])
    .map(({ kind, text }) => `${kind}: ${text}`)
    .join("\n");

const BRIGHTSPACE = `OrgDefinedId,Username,Last Name,First Name,Email,Robot Chase Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator
#X7001,#aq12,Quill,Ada,ada.quill@example.edu,,#
#X7002,#bt7,Tarn,Boris,boris.tarn@example.edu,,#
#X7003,#cleo,Voss,Cleo,cleo.voss@example.edu,,#
`;

describe("Brightspace", () => {
  const gradebook = BRIGHTSPACE;
  const ada = (date) => `11-88 - Ada Quill - ${date}/Player.ts`;
  const boris = (date) => `12-88 - Boris Tarn - ${date}/Player.ts`;

  test.each([
    ["9 October, 2026 930 AM", "12 October, 2026 215 PM", "2026-10-12 14:15"],
    ["Sep 30, 2026 9_30 AM", "Oct 2, 2026 11_55 AM", "2026-10-02 11:55"],
    ["Oct 2, 2026 1230 AM", "Oct 2, 2026 105\u202fAM", "2026-10-02 01:05"],
    ["Dec 31, 2026 1159 PM", "Jan 1, 2027 1201 PM", "2027-01-01 12:01"],
    ["9 juin 2026 23 h 41", "1 juil. 2026 8 h 02", "2026-07-01 08:02"],
    ["9 de dic de 2026 930 a. m.", "9 de dic de 2026 115 p. m", "2026-12-09 13:15"],
    ["9. März 2026 0930", "2. Mai 2026 1415", "2026-05-02 14:15"],
    ["2026年9月30日 午後 930", "2026年10月2日 午後 115", "2026-10-02 13:15"],
    ["2026-03-04 930", "2026-04-03 2341", "2026-04-03 23:41"],
    ["25.03.2026 09.30", "01.04.2026 08.00", "2026-04-01 08:00"],
    ["12302026 930 AM", "01022027 930 AM", "2027-01-02 09:30"],
    // Both readings give one order.
    ["3-4-2026 930 AM", "3-4-2026 215 PM", "3-4-2026 215 PM"],
  ])("%s is before %s", async (early, late, time) => {
    const result = await run({ [ada(early)]: 1, [ada(late)]: 2 }, { gradebook });
    expect([result.grades(1, 2), result.rows[0].submitted_at]).toEqual([{ "#aq12": 2 }, time]);
  });

  const TWO_WAYS = { [ada("03-04-2026 930 AM")]: 1, [ada("04-03-2026 930 AM")]: 2 };

  test.each([
    ["25-03-2026 930 AM", 1],
    ["03-25-2026 930 AM", 2],
  ])("another student's %s settles the order of day and month", async (date, score) => {
    const result = await run({ ...TWO_WAYS, [boris(date)]: 3 }, { gradebook });
    expect(result.grades(1, 2)).toEqual({ "#aq12": score, "#bt7": 3 });
  });

  test.each([
    ["03-04-2026 930 AM", "04-03-2026 930 AM"],
    ["9 Zork 2026 930", "12 Blip 2026 215"],
    ["Oct 9, 2026 930 zork", "Oct 9, 2026 215 blip"],
  ])("%s and %s give no grade, until one is removed", async (one, other) => {
    const course = newClass();
    const files = { [ada(one)]: 1, [boris(one)]: 3 };
    const result = await course.run({ ...files, [ada(other)]: 2 }, { gradebook });
    expect(result.grades(1, 2)).toEqual({ "#bt7": 3 });
    expect(queued(result)).toMatch(/Unreadable: The dates .* remove the other attempts/);
    const again = await course.run(files, { gradebook, again: true });
    expect(again.grades(1, 2)).toEqual({ "#aq12": 1, "#bt7": 3 });
  });

  test("feedback goes back under a name with a colon", async () => {
    const stem = "11-88 - Ada Quill - Oct 2, 2026 6:31 PM";
    const author = { student: "11-88", entryNames: [stem], notes: [] };
    const feedback = [{ author, html: () => "Page", text: () => "Text" }];
    const { files, warnings } = packFeedback(systemWithId("brightspace").feedback, feedback);
    const zip = await feedbackZip(files);
    expect([warnings, zip.includes(`${stem}/feedback.html`)]).toEqual([[], true]);
  });

  const flat = (who) => ({ [`11-88 - ${who}- 9 October, 2026 930 AM - v2 - 2026 1/Player.ts`]: 5 });

  test.each([
    "X7001 - Ada Quill",
    "Ada Quill - X7001 ",
    "Quill, Ada (X7001) ",
    "X7001 - aq12 - Ada Quill",
    "X7001 - Addie Quill",
  ])("%s is matched by number, though she has a namesake", async (who) => {
    const result = await run(flat(who), { gradebook: `${gradebook}#X7004,#aq13,Quill,Ada,,,#` });
    expect([result.grades(1, 2), result.warnings]).toEqual([{ "#aq12": 5 }, []]);
  });

  test.each([
    ["X7002 - Ada Quill", /X7002 belongs to Tarn, Boris/],
    ["X7999 - Ada Quill", /no row of the gradebook has X7999/],
  ])("%s gets no grade, until the roster settles it", async (who, doubt) => {
    const result = await run(flat(who), { gradebook });
    expect([result.grades(1, 2), queued(result)]).toEqual([{}, expect.stringMatching(doubt)]);
    const roster = `student,alias\naq12,${/alias "(.*)"/.exec(queued(result))[1]}`;
    expect((await run(flat(who), { gradebook, roster })).grades(1, 2)).toEqual({ "#aq12": 5 });
  });
});

describe("a Blackboard group", () => {
  const gradebook = EXPORTS.blackboard;
  const by = (who) => `A_2_${who}_attempt_2026-10-05-23-41-07_Player.ts`;

  test.each(["Team ", "Team_"])("named %s1 is matched through the roster", async (team) => {
    const roster = `student,group\njn1,${team}1\naq12,${team}1\nbt7,${team}2`;
    const result = await run({ [by(`${team}1`)]: 40, [by(`${team}2`)]: 60 }, { gradebook, roster });
    expect([result.grades(2, 3), result.noSubmission]).toEqual([
      { jn1: 20, aq12: 20, bt7: 30 },
      [],
    ]);
  });

  test("named as someone outside it gets no grade", async () => {
    const roster = "student,group\njn1,bt7\naq12,bt7";
    const result = await run({ [by("bt7")]: 40 }, { gradebook, roster });
    expect(result.grades(2, 3)).toEqual({});
    expect(queued(result)).toMatch(/No grade is written for the hand-in bt7/);
  });
});

describe("Moodle warns of a locked grade", () => {
  test.each([
    [["Nein", "Nein", "Ja"], "1, 2"],
    [["Нет", "Нет", "Нет"], "1, 2, 3"],
    [["Ναι", "Ναι", "Ναι"], undefined],
    [["Ndiyo", "Hapana", "Ndiyo"], "2"],
  ])("among %j", async (answers, locked) => {
    const names = ["Ada Quill", "Bo Tarn", "Cleo Voss"];
    // The column before the answers is the marking workflow's state.
    const gradebook = stringify([
      [..."abcdefghij"],
      ...names.map((name, n) =>
        [`Teil${n + 1}`, name, "Da", "", "100", `Stufe ${"xxy"[n]}`, answers[n]].concat(
          "-",
          "-",
          "",
        ),
      ),
    ]);
    const files = names.map((name, n) => [`${name}_${n + 1}_assignsubmission_file_/Player.ts`, 50]);
    const result = await run(Object.fromEntries(files), { gradebook });
    expect(/locked.*: (.*)\./.exec(result.warnings.join("\n"))?.[1]).toBe(locked);
  });
});

describe("Gradescope's export", () => {
  const ADA = ["Ada Quill", "X7001", "aq12@example.edu"];
  const BORIS = ["Boris Tarn", "", "bt7@example.edu"];
  const metadataOf = (submissions) =>
    Object.entries<string[][]>(submissions)
      .map(([number, submitters]) =>
        [
          `submission_${number}:`,
          "  :submitters:",
          ...submitters.map(
            ([name, sid, email]) => `  - :name: ${name}\n    :sid: ${sid}\n    :email: ${email}`,
          ),
          "  :results:\n    output: |+\n      :submitters:\n      - :email: cleo@example.edu\n",
          "  :created_at: 2026-10-05 23:41:07.123456000 Z\n",
        ].join("\n"),
      )
      .join("...\n");

  /** Each submission scores its own number. */
  function exported(submissions, inputs = {}, course = newClass(), round = 1) {
    course.write(`${round}/assignment_7_export/submission_metadata.yml`, metadataOf(submissions));
    const files = Object.keys(submissions).map((number) => [
      `assignment_7_export/submission_${number}/Player.ts`,
      number,
    ]);
    return course.run(Object.fromEntries(files), inputs);
  }

  test.each([
    ["Brightspace", BRIGHTSPACE, 1, 2, { "#aq12": 40, "#bt7": 40 }],
    ["Canvas", EXPORTS.canvas.replace("A2 JMan", "Robot Chase"), 3, 5, { aq12: 40, bt7: 40 }],
    ["Blackboard", EXPORTS.blackboard, 2, 3, { aq12: 20, bt7: 20 }],
    ["Moodle", EXPORTS.moodle, 1, 4, { "Ada Quill": 40, "Boris Tarn": 40 }],
    ["CMS", EXPORTS.cms, 0, 2, { aq12: 40, bt7: 40 }],
  ])("gives a pair their grade in %s's gradebook", async (_, gradebook, key, column, grades) => {
    const result = await exported({ 40: [BORIS, ADA] }, { gradebook });
    expect(result.grades(key, column)).toEqual(grades);
    expect([result.unmatchedFiles, result.notInGradebook]).toEqual([[], []]);
  });

  test("is matched to a roster, by a number with its zeros", async () => {
    const submissions = { 40: [["Ada Quill", "0012", "a@example.org"]], 60: [BORIS] };
    const result = await exported(submissions, { roster: "student\n0012\nbt7\n12" });
    expect(result.scores).toEqual({ "0012": "40", bt7: "60", 12: "" });
    expect(result.rows[0].submitted_at).toBe("2026-10-05 23:41:07 Z");
  });

  test("alone, follows a student to a resubmission with another number", async () => {
    const course = newClass();
    await exported({ 40: [ADA], 50: [BORIS] }, {}, course);
    const { scores } = await exported({ 90: [ADA], 50: [BORIS] }, {}, course, 2);
    expect(scores).toEqual({ "aq12@example.edu": "90", "bt7@example.edu": "50" });
  });

  test.each([
    ["an address and a number of two people", ["Cleo Voss", "X7002", "cleo.voss@example.edu"]],
    ["someone else's number", ["Cleo Voss", "X7002", "c@example.org"]],
    ["a namesake's login", ["Cleo Marsh", "", "cleo@example.org"]],
    ["nothing but a name", ["Cleo Voss", "", "c@example.org"]],
  ])("with %s gives no grade, until the roster settles it", async (_, cleo) => {
    const [gradebook, submissions] = [BRIGHTSPACE, { 40: [ADA, cleo] }];
    const result = await exported(submissions, { gradebook });
    expect(result.grades(1, 2)).toEqual({});
    const roster = `student,alias\ncleo,${/No grade.*alias "(.*)"/.exec(queued(result))[1]}`;
    const settled = await exported(submissions, { gradebook, roster });
    expect(settled.grades(1, 2)).toEqual({ "#aq12": 40, "#cleo": 40 });
  });

  test("reports a stranger in a group, and a folder with no submitter", async () => {
    const submissions = { 40: [ADA, ["Dev Marsh", "", "dm@example.org"]], 50: [] };
    const result = await exported(submissions, { gradebook: BRIGHTSPACE });
    expect(result.grades(1, 2)).toEqual({ "#aq12": 40 });
    expect(queued(result)).toMatch(/no row for dm@example.org[^]*alias is "submission_50"/);
  });

  test("takes a folder's name as an alias", async () => {
    const roster = "student,alias\ncleo,submission_40";
    const result = await exported({ 40: [ADA] }, { gradebook: BRIGHTSPACE, roster });
    expect(result.grades(1, 2)).toEqual({ "#cleo": 40 });
  });

  test.each([
    ["submission_1:\n  :results:\n    score: 1\n  :submitters: [\n", /not valid YAML at line 5/],
    ["", /names no submitter/],
  ])("is refused if its metadata is %j", async (text, message) => {
    const course = newClass();
    course.write("1/submission_metadata.yml", text);
    await expect(course.run({ "submission_1/Player.ts": 1 })).rejects.toThrow(message);
  });
});
