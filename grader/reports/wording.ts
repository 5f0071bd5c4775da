// Words that all reports share.
import type { Adjustment, Cap, Category, CheckResult, Progress, Result } from "../model/result";
import { placeText } from "../model/feedback";
import type { Statement } from "../scoring/adjustments";
import { adjustmentsOf } from "../scoring/marks";
import { total } from "../scoring/points";
import type { Rubric } from "../scoring/rubric";

export const CATEGORIES: Record<Category, string> = {
  rules: "Rules",
  docs: "Docs",
  design: "Design",
  tests: "Tests",
  manual: "Marked by staff",
};

/** Such as "3 / 4". */
export function pointsText(checks: Pick<CheckResult, "points" | "maxPoints">[]): string {
  const [earned, most] = [checks.map((c) => c.points), checks.map((c) => c.maxPoints)].map(total);
  return `${earned} / ${most}`;
}

/** What one check earns and, while it does not pass, its cap. */
export function stakeText(check: CheckResult): string {
  if (check.cap === undefined) return pointsText([check]);
  return `${check.maxPoints > 0 ? `${pointsText([check])}, ` : ""}caps the score at ${check.cap}%`;
}

export function capText({ title, percent, limit, points }: Cap): string {
  return `The checks earn ${total([limit, -points])}, but the automatic score is capped at ${limit} (${percent}%) until this one passes: "${title}".`;
}

export function whyNotGraded({ status, cause }: Result): string {
  if (status === "no-submission") return "Nothing was handed in.";
  return `${status === "unreadable" ? "The submission cannot be read." : "The grader failed."} ${cause ?? "Your course staff will look into it."}`;
}

/** The categories that have checks to show, each with its name. */
export function sectionsOf({ checks }: Result): [name: string, checks: CheckResult[]][] {
  return Object.entries(CATEGORIES).flatMap(([category, name]) => {
    const own = checks.filter((check) => check.category === category);
    return own.length > 0 ? [[name, own]] : [];
  });
}

/** Such as `"Its title" set to 3 / 4` or "-2 points". Empty for a mere comment. */
export function changeText({ points, score, check: id }: Adjustment, { checks }: Result): string {
  const check = checks.find((one) => one.id === id);
  const what = id === undefined ? undefined : `"${check?.title ?? id}"`;
  if (check?.maxPoints === 0 && (points || score !== undefined))
    return `${what} counts as ${(points ?? 0) < 0 ? "failed" : "passed"}`;
  return [
    ...(score === undefined
      ? []
      : [`${what ?? "Score"} set to ${score}${check ? ` / ${check.maxPoints}` : ""}`]),
    ...(points
      ? [
          `${points > 0 ? "+" : ""}${points} point${Math.abs(points) === 1 ? "" : "s"}${what ? ` in ${what}` : ""}`,
        ]
      : []),
  ].join(", then ");
}

export function adjustmentText(adjustment: Adjustment, result: Result): string {
  const { file, line, comment } = adjustment;
  const parts = [file && placeText({ file, line }), changeText(adjustment, result)].filter(Boolean);
  return [parts.join(", ") || "Comment", comment].filter(Boolean).join(": ");
}

/** One decision in words, with a deduction's title and points taken from the rubric. */
export function statementText(statement: Statement, result: Result, rubric: Rubric): string {
  return adjustmentText(adjustmentsOf([statement], rubric)[0], result);
}

/** Why the score is not simply the sum of the checks, or may yet change. */
export function scoreRemarks({
  cap,
  isProvisional,
  uncappedScore,
  score,
  round = 1,
  progress,
}: Result): string[] {
  return [
    ...(isProvisional
      ? ["This score is provisional: your course staff have not finished marking."]
      : []),
    ...(cap ? [capText(cap)] : []),
    ...(uncappedScore === undefined
      ? []
      : [`This resubmission earned ${uncappedScore}, and is capped at ${score}.`]),
    ...(progress && progress.round !== round
      ? [`Your work of round ${round} counts, as round ${progress.round} did not earn more.`]
      : []),
  ];
}

/** Each list of a resubmission's progress, with its heading. */
export function progressLists({
  wasToFix,
  fixed,
  newlyBroken,
}: Progress): [heading: string, titles: string[]][] {
  return [
    ["What was to fix", wasToFix],
    ["What is fixed", fixed],
    ["What is newly broken", newlyBroken],
  ];
}

export const ADJUSTMENTS_HEADING = "From your course staff";

/** What staff wrote on each round that does not count, under its heading. */
export function otherRoundsOf(result: Result): [heading: string, marks: Adjustment[]][] {
  return (result.otherRounds ?? []).map(({ round, adjustments }) => [
    `${ADJUSTMENTS_HEADING}, on round ${round}, which does not count`,
    adjustments,
  ]);
}

/** Heads the checks, if they are not those of the student's latest work. */
export function countingHeading({ round = 1, progress }: Result): string | undefined {
  return progress && progress.round !== round ? `Round ${round}, which counts` : undefined;
}

/** The score before adjustments, if they changed it. */
export function automaticLines({ automaticScore, maxScore }: Result): string[] {
  return typeof automaticScore === "number"
    ? [`Automatic score: ${automaticScore} / ${maxScore}`]
    : [];
}
