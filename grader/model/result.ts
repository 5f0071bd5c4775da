import type { CheckOutcome } from "./outcome";
import type { Note } from "./submission";

export const CATEGORY_IDS = ["rules", "docs", "design"] as const;
export type Category = (typeof CATEGORY_IDS)[number];

/** How much students see: everything, which checks failed, or only the totals. */
export const DETAILS = ["full", "brief", "score"] as const;
export type Detail = (typeof DETAILS)[number];

export interface Subtotal {
  category: Category;
  points: number;
  maxPoints: number;
}

/** A change that the instructor made to one student's score. */
export interface Adjustment {
  /** Added, or taken away if negative. */
  points?: number;
  /** Replaces the automatic score. */
  score?: number;
  /** The reason, which the student sees. */
  comment: string;
}

export interface CheckResult extends Omit<CheckOutcome, "share" | "decidesVerdict"> {
  category: Category;
  points: number;
  maxPoints: number;
  /** The full feedback, as text. */
  message: string;
  /** Opens the failing case in the student's own running starter. */
  replay?: string;
  /** The title of a check that is off, and whose failure blocks this one. */
  waitsFor?: string;
}

/** A submission's grade, as it is stored and printed by `--json`. */
export interface Result {
  formatVersion: 1;
  assignment: string;
  status: "graded" | "unreadable" | "grader-error";
  /** With adjustments. Null, and not 0, if it was not graded and no adjustment sets a score. */
  score: number | null;
  maxScore: number;
  /** The score before the adjustments. Present only with them. */
  automaticScore?: number | null;
  adjustments?: Adjustment[];
  /** Why the submission was not graded. */
  cause?: string;
  /** The id of the check to work on first. Absent if all pass. */
  fixFirst?: string;
  /** For an assignment that has one. `toFix` has the ids of the checks that stand in the way. */
  verdict?: { outcome: "accepted" | "fix and resubmit"; toFix: string[] };
  checks: CheckResult[];
  /** In place of the checks, for a student who may see only the totals. */
  subtotals?: Subtotal[];
  notes: Note[];
}

export function categoryOf(checkId: string): Category {
  const [subject] = checkId.split(".");
  return subject === "docs" || subject === "design" ? subject : "rules";
}
