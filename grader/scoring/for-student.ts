import { CATEGORY_IDS, type CheckResult, type Result, type Subtotal } from "../model/result";
import { waitingText } from "./checks-on";
import { messageOf } from "./message";
import type { Rubric } from "./rubric";
import { total } from "./points";

/** The points of each category that has a check. */
export function subtotalsOf(checks: CheckResult[]): Subtotal[] {
  return CATEGORY_IDS.flatMap((category) => {
    const own = checks.filter((check) => check.category === category);
    const points = total(own.map((check) => check.points));
    const maxPoints = total(own.map((check) => check.maxPoints));
    return own.length > 0 ? [{ category, points, maxPoints }] : [];
  });
}

function briefProblem({ brokenFile, waitsFor, status, points }: CheckResult): string {
  if (brokenFile !== undefined) return `${brokenFile} is missing or does not load.`;
  if (waitsFor !== undefined) return waitingText(waitsFor);
  if (status === "blocked") return "This cannot be checked until another failure is fixed.";
  return points > 0 ? "This passes only in part." : "This does not pass.";
}

/** Lists the fields to keep, so that a new field is hidden by default. */
function briefly(check: CheckResult): CheckResult {
  if (check.category === "manual") return check;
  const { id, category, title, status, points, maxPoints, cap, rule, blockedBy } = check;
  const feedback = status === "passed" ? undefined : { problem: briefProblem(check) };
  const kept = { id, category, title, status, points, maxPoints, cap, rule, blockedBy, feedback };
  return { ...kept, message: messageOf(kept) };
}

/** What a student may see: the rubric's detail, no notes for staff, no cause of a grader error. */
export function forStudent(result: Result, { detail }: Rubric): Result {
  const shown: Result = {
    ...result,
    cause: result.status === "unreadable" ? result.cause : undefined,
    notes: result.notes.filter(({ kind }) => kind === "repair"),
  };
  if (detail === "full") return shown;
  if (detail === "brief") return { ...shown, checks: result.checks.map(briefly) };
  return {
    ...shown,
    fixFirst: undefined,
    progress: undefined,
    verdict: result.verdict && { outcome: result.verdict.outcome, toFix: [] },
    checks: [],
    subtotals: subtotalsOf(result.checks),
  };
}
