// From a download and a gradebook to the upload: whose grade is whose.
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { newClass } from "./support/class-run";

const run = (files, inputs) => newClass().run(files, inputs);
const said = ({ warnings }) => warnings.join("\n");
const inMoodle = (name) => `${name}_assignsubmission_file/Player.ts`;
const DATE = "Monday, 5 October 2026, 11:41 PM";

/** Rows of a number, a name, a status and perhaps a group, under headers in unknown words. */
function worksheet(rows) {
  const header = [
    "Kim",
    "Nom",
    "Posta",
    "Hal",
    ...(rows[0].length > 3 ? ["Grupy"] : []),
    "Nota",
    "Maks",
    "Zmiana",
    "Zadnja (a)",
    "Zadnja (b)",
    "Uwagi",
  ];
  return stringify([
    header,
    ...rows.map(([id, name, ...rest]) => [
      `Участник${id}`,
      name,
      `u${id}@example.edu`,
      ...rest,
      "",
      "100,00",
      "Да",
      DATE,
      "-",
      "",
    ]),
  ]);
}
const canvasBook = (rows, header = ["Student", "ID", "SIS Login ID", "Section"]) =>
  stringify([
    [...header, "Robot Chase (7)"],
    ["    Points Possible", "", "", "", "100.00"],
    ...rows.map(([id, name, login]) => [name, id, login, "S1", ""]),
  ]);
const PEOPLE = [
  [48213, "Quill, Ada", "aq12"],
  [48377, "Tarn, Boris", "bt7"],
  [2026, "Marsh, Dev", "dm"],
];

describe("Moodle", () => {
  test("groups are found in any language, though their numbers are participants'", async () => {
    const gradebook = worksheet([
      [11, "Ada Quill", "In", "Ada & Cleo"],
      [12, "Bo Tarn", "In", "Team B"],
      [13, "Cleo Voss", "In", "Ada & Cleo"],
    ]);
    const files = { [inMoodle("Ada amp; Cleo_12")]: 44, [inMoodle("Team B_11")]: 100 };
    const result = await run(files, { gradebook });
    expect(result.grades(0, 5)).toEqual({ Участник11: 44, Участник12: 100, Участник13: 44 });
    expect(result.upload[1].at(-1)).toContain("44 / 100");
    await expect(
      run(files, { gradebook, adjustments: "student,points,comment\n11,1,Why" }),
    ).rejects.toThrow(/"11" could be/);
  });

  test("another assignment's worksheet gives no grade, until the roster settles it", async () => {
    const gradebook = worksheet([
      [11, "Bo Tarn", "In"],
      [12, "Ada Quill", "In"],
    ]);
    const files = { [inMoodle("Ada Quill_11")]: 1, [inMoodle("Bo Tarn_12")]: 2 };
    const result = await run(files, { gradebook });
    expect(result.grades(0, 4)).toEqual({});
    expect(said(result)).toMatch(/its number is that of Bo Tarn.*alias "Ada Quill \(11\)"/);
    const roster = "student,alias\nu12@example.edu,Ada Quill (11)";
    expect((await run(files, { gradebook, roster })).grades(0, 4)).toEqual({ Участник12: 1 });
  });

  test("a draft is graded, and listed for staff", async () => {
    const names = ["Ada Quill", "Bo Tarn", "Cleo Voss"];
    const gradebook = worksheet(
      names.map((name, n) => [n + 1, name, n === 1 ? "Concept (x)" : "In gedaan"]),
    );
    const { rows } = await run(
      Object.fromEntries(names.map((name, n) => [inMoodle(`${name}_${n + 1}`), 50])),
      { gradebook },
    );
    expect(rows.map(({ score, note }) => [score, /Concept/.test(note)])).toEqual([
      ["50", false],
      ["50", true],
      ["50", false],
    ]);
  });
});

describe("Canvas", () => {
  const gradebook = canvasBook(PEOPLE);

  test("a group's name may end in a number", async () => {
    const files = { "team_2026_48377_901_Player.ts": 44, "team_2026_48377_902_Robot.ts": 44 };
    expect((await run(files, { gradebook })).grades(1, 4)).toEqual({ 48377: 44 });
    const single = { "team_2026_48377_901_Player.ts": 44 };
    expect(said(await run(single, { gradebook }))).toMatch(/No grade is written.*2026 or 48377/);
    const roster =
      'name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id\n"Quill, Ada",48213,,aq12,S1,Team_2026,3\n"Tarn, Boris",48377,,bt7,S1,Team_2026,3';
    const result = await run(single, { gradebook, roster });
    expect([result.grades(1, 4), result.warnings]).toEqual([{ 48213: 44, 48377: 44 }, []]);
  });

  test("two different hand-ins in a group are flagged", async () => {
    const files = { "quillada_48213_901_Player.ts": 1, "tarnboris_48377_902_Player.ts": 2 };
    const result = await run(files, {
      gradebook,
      roster: "student,group,Remarks\naq12,p,\nbt7,p,\ndm,p,x",
    });
    expect(result.grades(1, 4)).toEqual({ 48213: 1, 48377: 2 });
    expect(said(result)).toMatch(/"Remarks"[^]*The group p has different hand-ins/);
  });

  test("a group is the same whatever the spaces in its name", async () => {
    const roster = "student,group\naq12,Pair 7\nbt7,pair\u00a07\ndm,Pair  7";
    const result = await run({ "quillada_48213_901_Player.ts": 50 }, { gradebook, roster });
    expect(result.grades(1, 4)).toEqual({ 48213: 50, 48377: 50, 2026: 50 });
  });

  test("anyone can be given a grade, and one member of a group their own", async () => {
    const [files, roster] = [
      { "quillada_48213_901_Player.ts": 50 },
      "student,group\naq12,p\nbt7,p",
    ];
    const adjustments =
      "student,points,score,comment\ndm,,80,By email\nbt7,-5,,Absent\np,1,,Both\n48213,2,,Extra";
    const { grades, rows } = await run(files, { gradebook, roster, adjustments });
    expect(grades(1, 4)).toEqual({ 48213: 53, 48377: 46, 2026: 80 });
    const groups = Object.fromEntries(rows.map(({ student, group }) => [student, group]));
    expect(groups).toEqual({ 48213: "p", 48377: "p", 2026: "" });
    const stranger = run(files, { gradebook, adjustments: "student,points,comment\n48214,1,Why" });
    await expect(stranger).rejects.toThrow(/"48214" is not a student of this class. Allowed/);
  });
});

test("Blackboard is read in Spanish, and warns of a column of percentages", async () => {
  const files = { "Robots_aq12_attempt_2026-10-05-23-41-07_Player.ts": 100 };
  const book = (column) =>
    `"Apellidos","Nombre","Nombre de usuario","ID","Robot Chase [${column}] |1"\n"Quill","Ada","aq12","0012",""`;
  expect(
    (await run(files, { gradebook: book("Puntos totales: 20 Puntuación") })).grades(2, 4),
  ).toEqual({ aq12: 20 });
  expect(said(await run(files, { gradebook: book("Total Pts: 20 Percentage") }))).toMatch(
    /display type Percentage/,
  );
});

test("Brightspace's later attempt is graded, and goes back by both ids", async () => {
  const gradebook =
    "OrgDefinedId,Username,Last Name,First Name,Robot Chase Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator\n#0012,#aq12,Quill,Ada,,#";
  const attempt = (time) => `204417-88213 - Ada Quill - ${time}/Player.ts`;
  const course = newClass();
  const result = await course.run(
    { [attempt("Oct 9, 2026 1141 PM")]: 1, [attempt("Oct 10, 2026 802 AM")]: 2, "index.html": 0 },
    { gradebook },
  );
  expect([result.upload[1], result.unmatchedFiles]).toEqual([["#0012", "#aq12", "2", "#"], []]);
  expect(course.read("upload/feedback.zip")).toContain("Oct 10, 2026 802 AM/feedback.html");
  expect(course.read("upload/steps.txt")).toMatch(
    /1\. .*upload-to-brightspace.csv.*\n2\. .*feedback.zip/,
  );
});

test("clones match by the login after their prefix", async () => {
  const files = { "cs1-robots-ada-quill/Player.ts": 1, "cs1-robots-bt7/Player.ts": 2 };
  expect(
    (await run(files, { gradebook: "NetID,Grade\nquill,\nada-quill,\nbt7," })).grades(0, 1),
  ).toEqual({ "ada-quill": 1, bt7: 2 });
});

describe("each student gets their own work's grade, or none and a message", () => {
  const NAMES = [
    ["Ada", "Quill"],
    ["Ada", "Quill"],
    ["Al", "Li"],
    ["Alice", "Lin"],
    ["José", "Núñez"],
    ["Maeve", "O'Hara"],
    ["Team", "Seven"],
  ];
  const TEAMS = ["Team Seven", "team_3", "A & B", "Ada Quill"];
  const classes = fc.record({
    names: fc.shuffledSubarray(NAMES, { minLength: 3 }),
    numbers: fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7], { minLength: 7 }),
    teamOf: fc.array(fc.option(fc.nat(3), { freq: 2 }), { minLength: 7, maxLength: 7 }),
    hasGroups: fc.boolean(),
    isEnglish: fc.boolean(),
    isOtherWorksheet: fc.boolean(),
  });
  const squeezed = (name) => name.toLowerCase().replace(/[^\p{L}\d_]/gu, "");
  const words = (english, isEnglish) =>
    isEnglish ? english : english.map((_, n) => `Λέξη${"α".repeat(n)}`);

  /** For each system: the files of one hand-in, the gradebook, and the upload's key and grade columns. */
  const SYSTEMS = {
    canvas: {
      files: ({ by, team, score }) => ({
        [`${squeezed(team ?? by.last + by.first)}_${by.number}_${900 + score}_Player.ts`]: score,
      }),
      book: (people, { isEnglish }) =>
        canvasBook(
          people.map((one) => [one.number, `${one.last}, ${one.first}`, one.login]),
          words(["Student", "ID", "SIS Login ID", "Section"], isEnglish),
        ),
      read: (result) => result.grades(2, 4),
    },
    moodle: {
      files: ({ by, team, score }) => ({
        [inMoodle(
          team
            ? `${team.replace("&", "amp;").replace("_", " ")}_${TEAMS.indexOf(team) + 1}`
            : `${by.first} ${by.last}_${by.number}`,
        )]: score,
      }),
      book: (people, { hasGroups, isOtherWorksheet }) => {
        // Nothing could tell namesakes apart who have changed places.
        const isShifted =
          isOtherWorksheet && new Set(people.map(({ first }) => first)).size === people.length;
        const text = worksheet(
          people.map((one, n) => [
            isShifted ? people[(n + 1) % people.length].number : one.number,
            `${one.first} ${one.last}`,
            "In gedaan",
            ...(hasGroups ? [one.team ?? ""] : []),
          ]),
        );
        let n = 0;
        return text.replace(/u\d+@/g, () => `${people[n++].login}@`);
      },
      read: (result, { hasGroups }) =>
        Object.fromEntries(
          Object.entries(result.grades(2, hasGroups ? 5 : 4)).map(([email, grade]) => [
            email.split("@")[0],
            grade,
          ]),
        ),
    },
    blackboard: {
      files: ({ by, score }) =>
        Object.fromEntries(
          [
            ["04", 99],
            ["05", score],
          ].map(([day, some]) => [
            `A_2_${by.login}_attempt_2026-10-${day}-23-41-07_Player.ts`,
            some,
          ]),
        ),
      book: (people, { isEnglish }) =>
        stringify([
          [
            ...words(["Last Name", "First Name", "Username", "Student ID"], isEnglish),
            "Robot Chase [x: 100 y] |1",
          ],
          ...people.map((one) => [one.last, one.first, one.login, one.number, ""]),
        ]),
      read: (result) => result.grades(2, 4),
    },
    brightspace: {
      files: ({ by, score }) =>
        Object.fromEntries(
          [
            ["Sep 30", 99],
            ["Oct 1", score],
          ].map(([day, some]) => [
            `${by.number}-88 - ${by.number % 2 ? "" : `${by.login} `}${by.first} ${by.last} - ${day}, 2026 802 AM - Player.ts`,
            some,
          ]),
        ),
      book: (people, { isEnglish }) =>
        stringify([
          [
            ...words(["OrgDefinedId", "Username", "Last Name", "First Name"], isEnglish),
            "Robot Chase <Numeric MaxPoints:100>",
            "End",
          ],
          ...people.map((one) => [`#${one.number}`, `#${one.login}`, one.last, one.first, "", "#"]),
        ]),
      read: (result) =>
        Object.fromEntries(
          Object.entries(result.grades(1, 2)).map(([login, grade]) => [login.slice(1), grade]),
        ),
    },
    cms: {
      files: ({ members, score }) => ({
        [`Submissions/${members.length > 1 ? "group_of_" : ""}${members.map(({ login }) => login).join("_")}/Player.ts`]:
          score,
      }),
      book: (people) => stringify([["NetID", "Grade"], ...people.map(({ login }) => [login, ""])]),
      read: (result) => result.grades(0, 1),
    },
  };

  test.each(Object.keys(SYSTEMS))("%s", async (name) => {
    const system = SYSTEMS[name];
    const counts = { students: 0, graded: 0 };
    const property = fc.asyncProperty(classes, async (given) => {
      const people = given.names.map(([first, last], n) => ({
        first,
        last,
        number: given.numbers[n],
        login: `s${n}`,
        team: given.hasGroups ? TEAMS[given.teamOf[n] ?? -1] : undefined,
      }));
      const handIns = people
        .map((by, n) => ({
          by,
          team: by.team,
          score: 10 + n,
          members: people.filter((one) => one === by || (by.team && one.team === by.team)),
        }))
        .filter(({ by, members }) => members[0] === by);
      const roster = /moodle|cms/.test(name)
        ? undefined
        : stringify([["student", "group"], ...people.map(({ login, team }) => [login, team])]);
      const result = await run(Object.assign({}, ...handIns.map(system.files)), {
        gradebook: system.book(people, given),
        roster,
      });
      const grades = system.read(result, given);
      for (const { members, score } of handIns) {
        for (const { login } of members) {
          counts.students++;
          if (login in grades) counts.graded++;
          if (login in grades) expect([login, grades[login]]).toEqual([login, score]);
          else expect(result.warnings.length + result.notInGradebook.length).toBeGreaterThan(0);
        }
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 40 });
    expect(counts.graded / counts.students).toBeGreaterThan(0.5);
  });
});
