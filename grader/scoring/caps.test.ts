import { feedbackPage } from "../reports/feedback-page";
import { gradescopeResults } from "../reports/gradescope";
import { terminalReport } from "../reports/terminal";
import { adjustmentText } from "../reports/wording";
import { grading, rubricOf } from "../tests/support/outcomes";
import { forStudent } from "./for-student";
import { total } from "./points";
import { withPoints } from "./points-table";
import { score } from "./score";

const PLAYABLE = "game.playable";
/** It earns 98. */
const FROZEN = { "piece.acted": {}, [PLAYABLE]: {} };
const graded = (rubric, faults: Parameters<typeof grading>[0] = FROZEN, ...marks) =>
  score(
    "jman",
    grading(faults),
    rubricOf(rubric),
    marks.map((one) => ({ ...one, comment: "Why" })),
  );

test.each([
  ["{}", 70],
  ["caps: { Game.Playable: 55.5% }", 55.5],
  ["caps: { game.playable: 0 }", 0],
  ["caps: { game.playable: 99 }", 98],
  ["caps: { game.playable: 100 }", 98],
  ["caps: { piece.acted: 80 }", 70],
  ["caps: { piece.acted: 60 }", 60],
  ["{ caps: { game.playable: 50 }, off: game.playable }", 98],
  ["points: { piece.x: 2.01 }", 70],
  ["weights: { rules: 20 }", 35],
  ["manual: { quality: { points: 100 } }", 70],
])("under %s, a frozen game scores %d", (rubric, expected) => {
  const result = graded(rubric);
  expect([result.score, !!result.cap]).toEqual([expected, expected < 98]);
});

test("a cap holds while its check is blocked, and not once it passes", () => {
  expect(graded("{}", { [PLAYABLE]: { status: "blocked" } }).score).toBe(70);
  expect(graded("{}", { "piece.acted": {} })).toMatchObject({ score: 98, cap: undefined });
});

test("a cap of 100 leaves the check in the verdict, and off takes it out", () => {
  const verdictUnder = (rubric) => graded(rubric, { [PLAYABLE]: {} }).verdict?.outcome;
  expect(verdictUnder("caps: { game.playable: 100 }")).toBe("fix and resubmit");
  expect(verdictUnder("off: game.playable")).toBe("accepted");
});

test("a grading and a rubric that were stored without caps keep their score", () => {
  const stored = grading(FROZEN);
  expect(score("jman", stored, { ...rubricOf("{}"), caps: undefined }).score).toBe(98);
  if (stored.status === "graded") stored.checks = stored.checks.filter(({ id }) => id !== PLAYABLE);
  expect(score("jman", stored, rubricOf("{}")).score).toBe(98);
});

test.each([
  ["passing the check lifts it", { check: PLAYABLE, score: 0 }, 98],
  ["a comment on the check does not", { check: PLAYABLE }, 70],
  ["nor does a charge on it", { check: PLAYABLE, points: -1 }, 70],
  ["points for another check come after it", { check: "piece.acted", score: 2 }, 72],
  ["so does a charge", { check: "docs.truth", points: -1 }, 69],
  ["and a manual item", { check: "manual.quality", score: 10 }, 80],
])("marks and a cap: %s", (_, mark, expected) => {
  expect(graded("manual: { quality: { points: 10 } }", FROZEN, mark).score).toBe(expected);
});

test("staff bring a cap on by failing its check, which is not charged again", () => {
  const mark = { check: PLAYABLE, points: -1, comment: "Why" };
  const result = graded("{}", {}, mark);
  expect(result.score).toBe(70);
  expect(adjustmentText(mark, result)).toBe('"Title of game.playable" counts as failed: Why');
  expect(graded("points: { game.playable: 10 }", {}, mark).score).toBe(77);
});

test.each([
  ["caps:\n  game.playable: 101", /line 2: "101" is not a percentage from 0 to 100/],
  ["caps:\n  game.playable: 0.7", /line 2: "0.7" is not a percentage .* such as 70/],
  ["caps:\n  game.playable: off", /line 2: "off" is not a percentage/],
  ["caps:\n  game.playble: 70", /line 2: .*Did you mean "game.playable"/],
  ["caps: 70", /line 1: Expected lines of the form "name: value"/],
])("%j is refused", (text, message) => {
  expect(() => rubricOf(text)).toThrow(message);
});

test.each(["full", "brief", "score"])("with detail: %s, every report shows the cap", (detail) => {
  const [rubric, result] = [rubricOf(`detail: ${detail}`), graded(`detail: ${detail}`)];
  const shown = forStudent(result, rubric);
  const gradescope = gradescopeResults(result, rubric) as { score; tests };
  for (const view of [
    terminalReport("J*Man", shown),
    feedbackPage({ title: "J*Man" }, shown, new Map()),
    JSON.stringify(gradescope),
  ]) {
    expect(view).toMatch(/earn 98, but .* capped at 70 \(70%\) .*Title of game.playable[^]*-28/);
    expect(view.includes("caps the score at 70%")).toBe(detail !== "score");
  }
  expect([gradescope.score, total(gradescope.tests.map(({ score = 0 }) => score))]).toEqual([
    70, 70,
  ]);
});

test("the handout's table has the caps in force", () => {
  const tableUnder = (rubric) => withPoints("<!-- points --><!-- /points -->", rubricOf(rubric));
  expect(tableUnder("caps: { game.playable: 60 }")).toContain("| 60% | while game.playable fails");
  for (const rubric of ["caps: { game.playable: 100 }", "off: game.playable"]) {
    expect(tableUnder(rubric)).not.toContain("while game.playable");
    expect(tableUnder(rubric)).toMatch(/carry no points: game.playable/);
  }
});
