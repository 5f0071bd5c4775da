import type { CheckOutcome, Grading } from "../model/outcome";
import { categoryOf, type CheckResult, type Result } from "../model/result";
import { messageOf } from "./message";
import type { Rubric } from "./rubric";

/** Adds points, which are kept to hundredths. */
export function total(points: number[]): number {
  return Math.round(points.reduce((sum, some) => sum + some, 0) * 100) / 100;
}

function weigh({ share, ...outcome }: CheckOutcome, maxPoints: number): CheckResult {
  // Rounded down, so that a check with a fault never shows full marks.
  const points = share === 1 ? maxPoints : Math.floor(share * maxPoints * 100 + 1e-6) / 100;
  const { id, title, status, ...rest } = outcome;
  const message = messageOf(outcome);
  return { id, category: categoryOf(id), title, status, points, maxPoints, message, ...rest };
}

/** Applies a rubric. No student code runs. */
export function score(assignment: string, grading: Grading, rubric: Rubric): Result {
  const maxScore = total(Object.values(rubric.points));
  const head = { formatVersion: 1, assignment, status: grading.status } as const;
  if (grading.status !== "graded") {
    return { ...head, score: null, maxScore, cause: grading.cause, checks: [], notes: [] };
  }
  const checks = grading.checks.map((outcome) => weigh(outcome, rubric.points[outcome.id]));
  const earned = total(checks.map(({ points }) => points));
  return { ...head, score: earned, maxScore, checks, notes: grading.notes };
}
