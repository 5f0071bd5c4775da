import fc from "fast-check";
import { feedbackPage } from "../reports/feedback-page";
import { terminalReport } from "../reports/terminal";
import { readAdjustments } from "./adjustments";
import { forStudent } from "./for-student";
import { identified } from "./identity";
import { checked, marked } from "./marks";
import { scaled, total } from "./points";
import { score } from "./score";
import { topicsOf } from "./topics";
import { documented, grading, rubricOf, write } from "../tests/support/outcomes";

const graded = (rubric, faults = {}) => score("jman", grading(faults), rubricOf(rubric));
const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
function adjusted(content, student, work = grading(), rubricText = "{}") {
  const rubric = rubricOf(rubricText);
  const { rows } = readAdjustments(write("mine.csv", content));
  const own = identified(rows).filter((row) => row.student === student);
  return marked("jman", work, rubric, topicsOf(own.map((row) => checked(row, rubric))));
}
const HEADER = "student,points,score,comment\n";
const views = (shown) => [
  terminalReport("J*Man", shown),
  feedbackPage({ title: "J*Man" }, shown, new Map()),
  JSON.stringify(shown),
];

describe("a rubric", () => {
  test("from the manual gives a full solution exactly its weights", () => {
    const result = graded(documented("yaml"), { "design.format": {} });
    expect(result).toMatchObject({ score: 100, maxScore: 100, fixFirst: undefined });
    expect(
      forStudent(result, rubricOf("detail: score")).subtotals?.map(({ points }) => points),
    ).toEqual([60, 25, 15]);
  });

  test("scales to an exact sum, with each check within a hundredth of its part", () => {
    const some = fc.integer({ min: 1, max: 20000 }).map((n) => n / 100);
    const property = fc.property(fc.array(some, { minLength: 1 }), some, (points, sum) => {
      const parts = scaled([0, ...points], sum);
      expect([parts.shift(), total(parts)]).toEqual([0, sum]);
      parts.forEach((part, i) =>
        expect(Math.abs(part - (points[i] * sum) / total(points))).toBeLessThan(0.01),
      );
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    ["UTF-16", utf16("Points:\n  JMan.Step: 2,5\nOFF: Docs.Act\ndetail: Brief\n")],
    ["JSON", '\ufeff{\n\t"points": {"jman.step": 2.5},\n\t"off": ["docs.act"], "detail": "brief"}'],
  ])("is read from %s", (_, content) => {
    expect(rubricOf(content)).toMatchObject({
      points: { "jman.step": 2.5 },
      off: ["docs.act"],
      detail: "brief",
    });
  });

  test.each([
    [
      "\nwieghts:\n  rules: 1",
      /mine.yaml, line 2: .*Did you mean "weights"\? Allowed: formatVersion/,
    ],
    ["off:\n - docs.act\n - jman.stpe", /line 3: .*Did you mean "jman.step"/],
    ["points:\n  jman.step: -1", /line 2: "-1" is not a number of points/],
    ["points:\n  jman.step: 1,250", /line 2: .*two decimals/],
    ["points:\n  jman.step:", /line 2: "" is not a number/],
    ["points:\n  jman.step: 1\n  JMAN.step: 2", /line 3: jman.step is given twice/],
    ["", /mine.yaml is empty/],
    ["handIn: Assignment #2", /line 1: .*in quotes/],
    ["course: CS 101: Intro", /line 1: .*in quotes/],
    ["course: *CS*", /line 1: .*in quotes/],
    ["weights: 5", /line 1: .*rules, docs, design/],
    ["detail: none", /Allowed: full, brief, score/],
    ["novelty: 1\nformatVersion: 2", /line 2: formatVersion 2 needs a later/],
    ["points:\n\tjman.step: 1", /line 2: This is not valid YAML/],
    ["weights: {rules: 0, docs: 0, design: 0}", /no points to earn/],
    [
      "off: [docs.classes, docs.members, docs.params, docs.returns, docs.act, docs.truth]\nweights:\n  docs: 5",
      /line 3: .*must be 0/,
    ],
  ])("%j is refused", (text, message) => expect(() => rubricOf(text)).toThrow(message));

  test("a check that is off decides nothing, but explains those that it blocks", () => {
    const cause = { "piece.x": { feedback: { problem: "x is 3, not 4." } } };
    expect(graded("off: piece.x", cause)).toMatchObject({
      score: 98,
      maxScore: 98,
      verdict: { outcome: "accepted" },
    });
    const blocked = { status: "blocked", blockedBy: "piece.x" };
    const result = graded("off: piece.x", { ...cause, "jman.step": blocked, "jman.edge": blocked });
    expect(result).toMatchObject({ fixFirst: "jman.step", verdict: { toFix: ["jman.step"] } });
    expect(terminalReport("J*Man", result)).toMatch(
      /x is 3, not 4[^]*jman.edge.*blocked by jman.step/,
    );
    const brief = terminalReport("J*Man", forStudent(result, rubricOf("detail: brief")));
    expect(brief).toContain('until "Title of piece.x" passes.\n');
  });
});

describe("a student", () => {
  const example = { before: [["J"]], moves: [], legend: "LEGEND", scenario: {} };
  const faults = { "jman.step": { feedback: { problem: "PROBLEM", hint: "HINT", example } } };
  const details = ["PROBLEM", "HINT", "LEGEND", "#replay"];
  const names = ["Title of jman.step", "Moving"];

  test.each([
    ["full", [...details, ...names]],
    ["brief", names],
    ["score", []],
  ])("sees what detail: %s allows", (detail, visible) => {
    const result = adjusted(`${HEADER}ada,1,,Well argued`, "ada", grading(faults));
    for (const view of views(forStudent(result, rubricOf(`detail: ${detail}`)))) {
      const hidden = [...details, ...names, "STAFF ONLY", "Every check passes"];
      expect(hidden.filter((text) => view.includes(text))).toEqual(visible);
      for (const text of ["98", "97", "Well argued", "Renamed a file."])
        expect(view).toContain(text);
    }
  });

  test("never sees the cause of a grader error", () => {
    const result = score("jman", { status: "grader-error", cause: "STACK" }, rubricOf("{}"));
    expect(views(forStudent(result, rubricOf("{}"))).join()).not.toMatch(/STACK|undefined/);
  });
});

describe("adjustments", () => {
  const unreadable = { status: "unreadable", cause: "A RAR." } as const;

  test("from the manual add up, and grade what cannot be read", () => {
    const text = documented("csv");
    expect(adjusted(text, "ada", grading({ "jman.step": {} }))).toMatchObject({
      score: 98.5,
      automaticScore: 97,
    });
    expect(adjusted(text, "alan").adjustments).toBeUndefined();
    expect(adjusted(text, "ada", unreadable).score).toBeNull();
    const byHand = adjusted(text, "grace", unreadable);
    expect(byHand).toMatchObject({ status: "unreadable", score: 80, automaticScore: null });
    expect(terminalReport("J*Man", byHand)).toMatch(
      /80 \/ 100[^]*A RAR[^]*Score set to 80: Graded/,
    );
  });

  test("are read as Excel saves them, and stop at 0", () => {
    const text = utf16("Regrades;;\n\nStudent;POINTS;Comment\nada;-0,5;Café\n;;\nalan;-200;Why\n");
    expect(adjusted(text, "ada")).toMatchObject({
      score: 99.5,
      adjustments: [{ comment: "Café" }],
    });
    expect(adjusted(text, "alan").score).toBe(0);
  });

  test("may have a column of the instructor's own", () => {
    const { rows, warnings } = readAdjustments(
      write("mine.csv", "student,points,comment,Remarks\nada,1,Why,x"),
    );
    expect([rows.length, warnings]).toEqual([1, [expect.stringContaining('"Remarks"')]]);
  });

  const MARKS = "student,check,score,comment,by,overrules\n";

  test("a check at full points has passed, for the verdict and for what to fix first", () => {
    const result = adjusted(
      `${MARKS}ada,JMan.step,3,Granted,tess,`,
      "ada",
      grading({ "jman.step": {} }),
    );
    expect(result).toMatchObject({
      score: 100,
      fixFirst: undefined,
      verdict: { outcome: "accepted" },
    });
    const lowered = adjusted(`${MARKS}ada,jman.edge,1.5,Luck,tess,`, "ada");
    expect(lowered).toMatchObject({
      score: 99.5,
      fixFirst: "jman.edge",
      verdict: { toFix: ["jman.edge"] },
    });
  });

  test("a granted check hands its diagnosis to the first check that it still blocks", () => {
    const blocked = { status: "blocked", blockedBy: "jman.step", feedback: { problem: "Waits." } };
    const faults = {
      "jman.step": { feedback: { problem: "CAUSE" } },
      "jman.edge": blocked,
      "jman.capture": blocked,
    };
    const { checks, fixFirst } = adjusted(
      `${MARKS}ada,jman.step,3,Granted,tess,`,
      "ada",
      grading(faults),
    );
    const [first, second] = checks.filter(({ status }) => status === "blocked");
    expect([fixFirst, first.blockedBy, second.blockedBy]).toEqual([first.id, undefined, first.id]);
    expect(first.message).toMatch(/Staff gave you the points for "Title of jman.step".* CAUSE/);
  });

  test("a deduction is named under check, and has no points of its own", () => {
    const rubric =
      "manual:\n  quality:\n    points: 10\n    deductions:\n      magic: { title: Magic, points: 1.5 }";
    const after = (rows) => adjusted(MARKS + rows, "ada", grading(), rubric);
    expect(after("ada,Manual.Quality.Magic,,,,")).toMatchObject({
      score: 108.5,
      isProvisional: undefined,
    });
    const given = "student,check,points,comment\nada,manual.quality,7,\nada,manual.quality.magic,,";
    expect(adjusted(given, "ada", grading(), rubric).score).toBe(105.5);
    expect(() => after("ada,manual.quality.magic,1,,,")).toThrow("has its points in the rubric");
    expect(() => rubricOf(rubric.replace(", points: 1.5", ""))).toThrow(
      /line 5: magic needs its points/,
    );
  });

  test("a manual item is provisional until marked, and while two people differ", () => {
    const rubric = 'manual:\n  quality: { title: "Readable code", points: 10 }';
    const after = (rows) => adjusted(MARKS + rows, "ada", grading(), rubric);
    expect(after("")).toMatchObject({ score: 100, maxScore: 110, isProvisional: true });
    expect(after("ada,,70,Final,tess,")).toMatchObject({ score: 70, isProvisional: undefined });
    const two = "ada,manual.quality,7,,tess,\nada,manual.quality,9,,omar,";
    expect(after(two)).toMatchObject({ score: 100, isProvisional: true });
    expect(after(`${two}tess=7`)).toMatchObject({
      score: 109,
      isProvisional: undefined,
      verdict: { outcome: "accepted" },
    });
  });

  test.each([
    ["student,pionts,comment\nada,1,Why", /mine.csv, header line: .*Did you mean "points"/],
    ["student,points\nada,1", /comment is missing/],
    [`${HEADER}ada,five,,Why`, /line 2: "five" cannot go under points/],
    [`${HEADER}ada,,-1,Why`, /line 2: .*from 0 up/],
    [`${HEADER}ada,1,,`, /line 2: The comment is missing/],
    [`${HEADER}ada,1,,Why, oh why`, /line 2/],
    [`${MARKS}ada,jman.step,4,Why,,`, /line 2: jman.step is worth at most 3/],
    [`${MARKS}ada,jman.stpe,1,Why,,`, /Did you mean "jman.step"/],
    ["student,comment,formatVersion,new\nada,Why,3,x", /formatVersion 3 needs a later/],
    ["student,comment,formatVersion\nada,Why,2", /formatVersion 2 needs the columns id, /],
  ])("%j is refused", (text, message) => expect(() => adjusted(text, "ada")).toThrow(message));
});
