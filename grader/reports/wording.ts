// Words that all reports share.
import type { Category, CheckResult, Result } from "../model/result";
import { total } from "../scoring/score";

export const CATEGORIES: Record<Category, string> = {
  rules: "Rules",
  docs: "Docs",
  design: "Design",
};

/** Such as "3 / 4". */
export function pointsText(checks: CheckResult[]): string {
  const [earned, most] = [checks.map((c) => c.points), checks.map((c) => c.maxPoints)].map(total);
  return `${earned} / ${most}`;
}

export function whyNotGraded({ status, cause }: Result): string {
  return `${status === "unreadable" ? "The submission cannot be read." : "The grader failed."} ${cause}`;
}
