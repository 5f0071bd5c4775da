// While a check with a cap does not pass, the automatic score is at most a part of its maximum.
import type { CheckOutcome } from "../model/outcome";
import { categoryOf, type Cap, type CheckResult } from "../model/result";
import { total } from "./points";
import type { Rubric } from "./rubric";

/** The percentage of each check whose cap is not lifted. */
export function capsOf({ caps = {} }: Rubric): Record<string, number> {
  return Object.fromEntries(Object.entries(caps).filter(([, percent]) => percent < 100));
}

/** A rule that is blocked does not work, but a design that is blocked has shown no fault. */
export function bringsCap({ id, status }: CheckOutcome): boolean {
  return status === "failed" || (status === "blocked" && categoryOf(id) === "rules");
}

/** The lowest cap in force, if it lowers the score. Marks on checks without a cap come after it. */
export function capOn(checks: CheckResult[], rubric: Rubric): Cap | undefined {
  const percent = Math.min(...checks.map(({ cap = 100 }) => cap));
  const cause = checks.find(({ cap }) => cap === percent);
  if (!cause) return undefined;
  const caps = capsOf(rubric);
  const earned = total(
    checks.map(({ id, points, automaticPoints = points }) =>
      id in caps ? points : automaticPoints,
    ),
  );
  const limit = Math.floor(total(Object.values(rubric.points)) * percent + 1e-6) / 100;
  const points = total([limit, -earned]);
  return points < 0 ? { check: cause.id, title: cause.title, percent, limit, points } : undefined;
}
