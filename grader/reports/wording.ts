// Words that all reports share.
import type { Adjustment, Category, CheckResult, Result } from "../model/result";
import { total } from "../scoring/points";

export const CATEGORIES: Record<Category, string> = {
  rules: "Rules",
  docs: "Docs",
  design: "Design",
};

/** Such as "3 / 4". */
export function pointsText(checks: Pick<CheckResult, "points" | "maxPoints">[]): string {
  const [earned, most] = [checks.map((c) => c.points), checks.map((c) => c.maxPoints)].map(total);
  return `${earned} / ${most}`;
}

export function whyNotGraded({ status, cause }: Result): string {
  return `${status === "unreadable" ? "The submission cannot be read." : "The grader failed."} ${cause ?? "Your course staff will look into it."}`;
}

/** The categories that have checks to show, each with its name. */
export function sectionsOf({ checks }: Result): [name: string, checks: CheckResult[]][] {
  return Object.entries(CATEGORIES).flatMap(([category, name]) => {
    const own = checks.filter((check) => check.category === category);
    return own.length > 0 ? [[name, own]] : [];
  });
}

function adjustmentText({ points, score, comment }: Adjustment): string {
  const changes = [
    ...(score === undefined ? [] : [`Score set to ${score}`]),
    ...(points
      ? [`${points > 0 ? "+" : ""}${points} point${Math.abs(points) === 1 ? "" : "s"}`]
      : []),
  ];
  return `${changes.join(", then ") || "Comment"}: ${comment}`;
}

export const ADJUSTMENTS_HEADING = "From your course staff";

/** How the score came about, a line for each step. Empty if nothing was adjusted. */
export function adjustmentLines({ adjustments = [], automaticScore, maxScore }: Result): string[] {
  return [
    ...(typeof automaticScore === "number"
      ? [`Automatic score: ${automaticScore} / ${maxScore}`]
      : []),
    ...adjustments.map(adjustmentText),
  ];
}
