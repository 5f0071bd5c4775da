import type { CheckOutcome } from "./outcome";
import type { Note } from "./submission";

export type Category = "rules" | "docs" | "design";

export interface CheckResult extends Omit<CheckOutcome, "share" | "decidesVerdict"> {
  category: Category;
  points: number;
  maxPoints: number;
  /** The full feedback, as text. */
  message: string;
  /** Opens the failing case in the student's own running starter. */
  replay?: string;
}

/** A submission's grade, as it is stored and printed by `--json`. */
export interface Result {
  formatVersion: 1;
  assignment: string;
  status: "graded" | "unreadable" | "grader-error";
  /** Null unless the submission was graded: the other statuses are not a score of 0. */
  score: number | null;
  maxScore: number;
  /** Why the submission was not graded. */
  cause?: string;
  /** The id of the check to work on first. Absent if all pass. */
  fixFirst?: string;
  /** For an assignment that has one. `toFix` has the ids of the checks that stand in the way. */
  verdict?: { outcome: "accepted" | "fix and resubmit"; toFix: string[] };
  checks: CheckResult[];
  notes: Note[];
}

export function categoryOf(checkId: string): Category {
  const [subject] = checkId.split(".");
  return subject === "docs" || subject === "design" ? subject : "rules";
}
