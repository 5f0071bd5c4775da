import type { CheckOutcome, Grading } from "../model/outcome";
import { categoryOf, type CheckResult, type Result } from "../model/result";
import type { Note } from "../model/submission";
import { checksOn, type OutcomeOn } from "./checks-on";
import { messageOf } from "./message";
import { total } from "./points";
import { replayLink } from "./replay-link";
import type { Rubric } from "./rubric";

function weigh(assignment: string, outcome: OutcomeOn, maxPoints: number): CheckResult {
  const { id, title, status, share, rule, blockedBy, waitsFor, brokenFile, isUnwritten, feedback } =
    outcome;
  // Rounded down, so that a check with a fault never shows full marks.
  const points = share === 1 ? maxPoints : Math.floor(share * maxPoints * 100 + 1e-6) / 100;
  const replay = feedback?.example && replayLink(assignment, feedback.example.scenario);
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

/** The checks that need work of their own, in the order of the assignment's steps. */
function causesIn(outcomes: CheckOutcome[]): CheckOutcome[] {
  return outcomes.filter(({ status, blockedBy }) => status !== "passed" && !blockedBy);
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

/** A doubt about a check that is off needs no look. */
function withStake({ share, ...note }: Note, { points, off }: Rubric): Note[] {
  if (note.check === undefined) return [note];
  if (off.includes(note.check)) return [];
  return [share === undefined ? note : { ...note, points: total([share * points[note.check]]) }];
}

/** Applies a rubric. No student code runs. */
export function score(assignment: string, grading: Grading, rubric: Rubric): Result {
  const maxScore = total(Object.values(rubric.points));
  const head = { formatVersion: 1, assignment, status: grading.status } as const;
  if (grading.status !== "graded") {
    return { ...head, score: null, maxScore, cause: grading.cause, checks: [], notes: [] };
  }
  const outcomes = checksOn(grading.checks, rubric.off);
  const hasVerdict = grading.checks.some(({ decidesVerdict }) => decidesVerdict !== undefined);
  const checks = outcomes.map((outcome) => weigh(assignment, outcome, rubric.points[outcome.id]));
  const earned = total(checks.map(({ points }) => points));
  // A file that cannot be used hides the most, so it comes before anything else.
  const causes = causesIn(outcomes);
  const fixFirst = (causes.find(({ brokenFile }) => brokenFile) ?? causes[0])?.id;
  return {
    ...head,
    score: earned,
    maxScore,
    fixFirst,
    verdict: hasVerdict ? verdictOf(outcomes) : undefined,
    checks,
    notes: grading.notes.flatMap((note) => withStake(note, rubric)),
  };
}
