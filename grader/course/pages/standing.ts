import type { Result } from "../../model/result";

/** The label for how a hand-in fared. It tells an earned zero from a failure to grade. */
export type Standing =
  "Graded" | "Graded by hand" | "Earned zero" | "Unreadable" | "Grader error" | "No submission";

export function standingOf({ status, score, automaticScore = score }: Result): Standing {
  if (status === "graded") return score === 0 && automaticScore === 0 ? "Earned zero" : "Graded";
  if (score !== null) return "Graded by hand";
  if (status === "no-submission") return "No submission";
  return status === "unreadable" ? "Unreadable" : "Grader error";
}
