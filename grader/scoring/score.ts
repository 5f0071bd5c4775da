import type { CheckOutcome, Grading } from "../model/outcome";
import { categoryOf, type Adjustment, type CheckResult, type Result } from "../model/result";
import type { Note } from "../model/submission";
import { bringsCap, capOn, capsOf } from "./caps";
import { afterGranting, checksOn, type OutcomeOn } from "./checks-on";
import { messageOf } from "./message";
import { total } from "./points";
import { replayLink } from "./replay-link";
import { maximumsOf, type ManualItem, type Rubric } from "./rubric";

/** Rounded down, so that a check with a fault never shows full marks. */
function pointsOf({ share }: CheckOutcome, maxPoints: number): number {
  return share === 1 ? maxPoints : Math.floor(share * maxPoints * 100 + 1e-6) / 100;
}

function weigh(assignment: string, outcome: OutcomeOn, rubric: Rubric): CheckResult {
  const { points: most, variant } = rubric;
  const { id, title, status, rule, blockedBy, waitsFor, brokenFile, isUnwritten, feedback } =
    outcome;
  const maxPoints = most[id];
  const points = pointsOf(outcome, maxPoints);
  const replay =
    feedback?.example &&
    replayLink(assignment, { ...(feedback.example.scenario as object), variant });
  const message =
    messageOf(outcome) + (replay ? `\nReplay, with npm start running: ${replay}` : "");
  const category = categoryOf(id);
  return {
    id,
    category,
    title,
    status,
    points,
    maxPoints,
    cap: bringsCap(outcome) ? capsOf(rubric)[id] : undefined,
    message,
    rule,
    blockedBy,
    waitsFor,
    brokenFile,
    isUnwritten,
    feedback,
    replay,
  };
}

function verdictOf(outcomes: CheckOutcome[]): Result["verdict"] {
  const open = outcomes.filter(
    ({ status, decidesVerdict }) => decidesVerdict && status !== "passed",
  );
  return {
    outcome: open.length > 0 ? "fix and resubmit" : "accepted",
    toFix: [...new Set(open.map(({ id, blockedBy }) => blockedBy ?? id))],
  };
}

/** Hides notes on checks that are off, and an earlier release's notes on spec comments. */
function isWorthShowing({ check = "", comment }: Note, { off }: Rubric): boolean {
  return !off.includes(check) && comment === undefined;
}

/** The points of a check after the marks on it. Undefined if none sets or changes them. */
function markedPoints(marks: Adjustment[], automatic: number, most: number): number | undefined {
  if (!marks.some(({ score, points, deduction }) => score !== undefined || points || deduction))
    return undefined;
  const set = marks.find(({ score }) => score !== undefined)?.score;
  return Math.min(
    most,
    Math.max(0, total([set ?? automatic, ...marks.map(({ points = 0 }) => points)])),
  );
}

const reasonsOf = (marks: Adjustment[]): string =>
  [...new Set(marks.map(({ comment }) => comment).filter(Boolean))].join(
    marks.some(({ deduction }) => deduction) ? "; " : " ",
  );

/** A check passes at full points. One that has none to lose fails if marks take some away. */
function withMarks(outcome: OutcomeOn, marks: Adjustment[], most: number): OutcomeOn {
  const points = markedPoints(marks, pointsOf(outcome, most), most);
  if (points === undefined) return outcome;
  const { id, title, rule, decidesVerdict, status } = outcome;
  const kept = { id, title, rule, decidesVerdict };
  const isPassed = most > 0 ? points === most : total(marks.map(({ points = 0 }) => points)) >= 0;
  if (isPassed) return { ...kept, status: "passed", share: 1 };
  const feedback = (status === "failed" && outcome.feedback) || { problem: reasonsOf(marks) };
  return { ...kept, status: "failed", share: points / (most || 1), feedback };
}

function manualItem(
  id: string,
  { title, points: maxPoints }: ManualItem,
  marks: Adjustment[],
): CheckResult {
  // Deductions come off the full points, unless staff have given some.
  const isGiven = marks.some(({ points = 0 }) => points > 0);
  const start = !isGiven && marks.some(({ deduction }) => deduction) ? maxPoints : 0;
  const points = markedPoints(marks, start, maxPoints);
  const status = points === undefined ? "unmarked" : points === maxPoints ? "passed" : "failed";
  const message =
    points === undefined ? "Your course staff have not marked this yet." : reasonsOf(marks);
  const feedback = status === "passed" ? undefined : { problem: message };
  return {
    id,
    category: "manual",
    title,
    status,
    points: points ?? 0,
    maxPoints,
    message,
    rule: "Rubric",
    feedback,
  };
}

/** Applies a rubric, and those of the `marks` that name a check. No student code runs. */
export function score(
  assignment: string,
  grading: Grading,
  rubric: Rubric,
  marks: Adjustment[] = [],
): Result {
  const maxScore = total(Object.values(maximumsOf(rubric)));
  const head = {
    formatVersion: 1,
    assignment,
    variant: rubric.variant,
    status: grading.status,
  } as const;
  if (grading.status !== "graded") {
    return { ...head, score: null, maxScore, cause: grading.cause, checks: [], notes: [] };
  }
  const marksOn = (id: string): Adjustment[] => marks.filter(({ check }) => check === id);
  const automatic = checksOn(grading.checks, rubric.off).filter(({ id }) => id in rubric.points);
  const changed = automatic.map((outcome) =>
    withMarks(outcome, marksOn(outcome.id), rubric.points[outcome.id]),
  );
  const granted = automatic.filter((_, index) => changed[index].status === "passed");
  const outcomes = afterGranting(changed, granted);
  const hasVerdict = grading.checks.some(({ decidesVerdict }) => decidesVerdict !== undefined);
  const weighed = outcomes.map((outcome, index) => {
    const most = rubric.points[outcome.id];
    const check = weigh(assignment, outcome, rubric);
    return changed[index] === automatic[index]
      ? check
      : { ...check, automaticPoints: pointsOf(automatic[index], most) };
  });
  const cap = capOn(weighed, rubric);
  const checks = [
    ...weighed,
    ...Object.entries(rubric.manual).map(([id, item]) => manualItem(id, item, marksOn(id))),
  ];
  // The failures that no other check explains, in the order of the assignment's steps. A file that
  // cannot be used blocks the most checks, so it is the first thing to fix.
  const causes = outcomes.filter(({ status, blockedBy }) => status !== "passed" && !blockedBy);
  return {
    ...head,
    score: Math.max(0, total([...checks.map(({ points }) => points), cap?.points ?? 0])),
    maxScore,
    cap,
    isProvisional: checks.some(({ status }) => status === "unmarked") || undefined,
    fixFirst: (causes.find(({ brokenFile }) => brokenFile) ?? causes[0])?.id,
    verdict: hasVerdict ? verdictOf(outcomes) : undefined,
    checks,
    notes: grading.notes.filter((note) => isWorthShowing(note, rubric)),
  };
}
