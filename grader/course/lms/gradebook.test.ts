import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import iconv from "iconv-lite";
import { UsageError } from "../../model/usage-error";
import { EXPORTS, filled, graded } from "../../tests/support/gradebooks";

const { canvas, blackboard, moodle, cms } = EXPORTS;

test("Canvas gets earned scores, and no row for the ungraded, absent or excused", () => {
  const students = [graded("11", 0), graded("12", null), graded("14", 80), graded("77", 5)];
  const result = filled(canvas, "canvas", students);
  expect(result.text).toBe(`Student,ID,SIS User ID,SIS Login ID,Section,A2 JMan (71)
    Points Possible,,,,,100.00
"Núñez, José",11,0012,jn1,S1,0
`);
  expect(result.noSubmission).toEqual(["13"]);
  expect(result.notInGradebook).toEqual(["77"]);
  expect(result.warnings).toEqual([expect.stringMatching(/Excused.*: 14/)]);
});

test("Blackboard gets scaled scores and HTML comments", () => {
  const result = filled(blackboard, "blackboard", [graded("AQ12", 87.5)], { comment: "=<b>\n→" });
  expect(result.text.split("\n")).toEqual([
    '"Last Name","First Name","Username","JMan [Total Pts: 50 Score] |2","Grading Notes","Notes Format","Feedback to Learner","Feedback Format"',
    '"Quill","Ada","aq12","43.75","","SMART_TEXT","<p>=&#60;b&#62;<br>&#8594;</p>","HTML"',
    "",
  ]);
  expect(result.warnings).toEqual([expect.stringMatching(/out of 100 were scaled.* 50/)]);
});

test("a Moodle group is found by name, though its number is a participant's", () => {
  const result = filled(moodle, "moodle", [graded("13", 90, { name: "Team 7" })]);
  expect(result.text.split("\n").slice(1)).toEqual([
    "Participant 11,José Núñez,jn1@example.edu,Team_7,90,100.00,-,<p>Good</p>",
    "Participant 12,Ada Quill,aq12@example.edu,Team_7,90,100.00,-,<p>Good</p>",
    "",
  ]);
  const unknown = filled(moodle, "moodle", [graded("13", 90, { name: "Team 9" })]);
  expect(unknown.warnings).toEqual([
    expect.stringMatching(/^No grade is written for the hand-in Team 9/),
  ]);
});

test("Moodle keeps a comment rather than blank it, and a zero is pointed out", () => {
  const result = filled(moodle, "moodle", [graded("13", 0)], { comment: "" });
  expect(result.text).toContain("Team 8,0,100.00,-,Earlier");
  expect(result.warnings).toEqual([expect.stringMatching(/grade of 0.*: 13/)]);
});

test("a translated Moodle worksheet is read by its shape", () => {
  const german = `ID,Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),Kommentar
Teilnehmer/in12,Ada Quill,,"10,00",-,\n`;
  expect(filled(german, "moodle", [graded("12", 87.5)]).text).toContain(
    'Teilnehmer/in12,Ada Quill,"8,75","10,00",-,<p>Good</p>',
  );
});

test("CMS gets a row per member, and no formula", () => {
  const group = graded("group_of_bt7_aq12_zz9", 92, { members: ["bt7", "aq12", "zz9"] });
  const result = filled(cms, "cms", [group], { comment: " =1+1" });
  expect(result.text).toBe(
    "NetID,Name,Grade,Add Comments\naq12,Ada Quill,92,'=1+1\nbt7,Boris Tarn,92,'=1+1\n",
  );
  expect(result.warnings).toEqual([expect.stringContaining("no row for zz9")]);
});

test.each([
  ["a repeated row", `${cms}aq12,Ann Quay,,\n`, [graded("aq12", 1)], /lines 3 and 5/],
  ["two submissions", cms, [graded("aq12", 1), graded("g", 2, { members: ["aq12"] })], /several/],
  ["lost zeros", "NetID,Grade\n12,\n", [graded("0012", 1)], /leading zeros/],
  ["a rounded id", "NetID,Grade\n1.2E+11,\n", [graded("120000000001", 1)], /damaged/],
])("%s is reported and not guessed at", (_, content, students, warning) => {
  const result = filled(content, "cms", students);
  expect(result.text.trim().split("\n")).toHaveLength(1);
  expect(result.warnings).toEqual([expect.stringMatching(warning)]);
});

test("the column is chosen by --column, or the candidates are listed", () => {
  expect(filled(canvas, "canvas", [], { column: "70" }).text).toContain(
    "Section,Proj Manual (70)\n",
  );
  expect(() => filled(canvas, "canvas", [], { title: "Robot Chase" })).toThrow(
    /--column:\n {2}Proj Manual \(70\)\n {2}A2 JMan \(71\)$/,
  );
});

test.each([
  [moodle, /is a Moodle gradebook, but .* Canvas/],
  ["Name,Score\nAda,1\n", /no header row with the columns of a gradebook/],
  ["Student,ID,Section,Current Score\nAda,1,S1,\n", /no assignment column/],
  ["Student,ID,Section,JMan (1)\n", /no row with a student's id/],
])("an export that will not do is refused (%#)", (content, message) => {
  expect(() => filled(content, "canvas", [])).toThrow(UsageError);
  expect(() => filled(content, "canvas", [])).toThrow(message);
});

describe.each(Object.entries(EXPORTS))("%s, with a folder of logins", (system, content) => {
  const students = [graded("jn1", 87.5), graded("aq12", 0)];
  const table = (text, delimiter = ",") => parse(text, { delimiter }) as string[][];
  const withCommas = (rows) => rows.map((row) => row.map((c) => c.replace(/^(\d+)\./, "$1,")));
  const plain = () => table(filled(content, "folder", students).text);

  test.each([
    ["utf-8", true, ";"],
    ["utf-16le", true, "\t"],
    ["utf-16be", false, ","],
    ["windows-1252", false, ";"],
  ])("saved as %s, it comes back in kind", (encoding, addBOM, delimiter) => {
    const localize = (rows) => (delimiter === ";" ? withCommas(rows) : rows);
    const rows = [["Fall grades"], [], ...localize(table(content)), ["", ""]];
    const text = stringify(rows, { delimiter, record_delimiter: "\r\n" });
    const { bytes } = filled(iconv.encode(text, encoding, { addBOM }), "folder", students);
    const output = iconv.decode(bytes, encoding, { stripBOM: false });
    expect(output.startsWith("\uFEFF")).toBe(addBOM);
    expect(output).toMatch(/Núñez[^]*\r\n$/);
    expect(table(output.replace("\uFEFF", ""), delimiter)).toEqual(localize(plain()));
  });

  test("letter case makes no difference", () => {
    const upper = (rows) => rows.join("\n").toUpperCase();
    const { text, fileName } = filled(content.toUpperCase(), "folder", students);
    expect(upper(table(text))).toBe(upper(plain()));
    expect(fileName).toBe(`upload-to-${system}.csv`);
  });
});

test("a translated Blackboard export whose columns were moved is refused", () => {
  const moved =
    '"JMan [Puntos totales: 50] |2","Apellidos","Nombre de usuario"\n"","Quill","aq12"\n';
  expect(() => filled(moved, "blackboard", [graded("aq12", 5)])).toThrow(/columns in place/);
});
