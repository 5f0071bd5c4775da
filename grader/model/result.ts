import type { CheckOutcome } from "./outcome";
import type { Note } from "./submission";
import type { Variant } from "./variant";

export const AUTOMATIC_CATEGORIES = ["rules", "docs", "design", "tests"] as const;
export const CATEGORY_IDS = [...AUTOMATIC_CATEGORIES, "manual"] as const;
export type Category = (typeof CATEGORY_IDS)[number];

/** How much students see: everything, which checks failed, or only the totals. */
export const DETAILS = ["full", "brief", "score"] as const;
export type Detail = (typeof DETAILS)[number];

export interface Subtotal {
  category: Category;
  points: number;
  maxPoints: number;
}

/** A decision of staff about one student. */
export interface Adjustment {
  /** Added, or taken away if negative. */
  points?: number;
  /** Replaces the automatic score. */
  score?: number;
  /** If given, `points` and `score` apply to this check or manual item, not to the whole score. */
  check?: string;
  /** The id of the rubric's deduction that it applies. */
  deduction?: string;
  /** The reason, which the student sees. */
  comment: string;
  /** Where in the student's code the comment is shown, and the text of that line. */
  file?: string;
  line?: number;
  code?: string;
  by?: string;
}

/** How a resubmission compares with the work before it, by the titles of checks. */
export interface Progress {
  round: number;
  wasToFix: string[];
  fixed: string[];
  newlyBroken: string[];
}

/** A cap that lowers the automatic score. */
export interface Cap {
  /** The id and the title of the check that does not pass. */
  check: string;
  title: string;
  /** The most that the automatic score can be, as a part of its maximum and in points. */
  percent: number;
  limit: number;
  /** What it adds to the points of the checks. It is negative. */
  points: number;
}

export interface CheckResult extends Omit<CheckOutcome, "share" | "decidesVerdict" | "status"> {
  /** Only a manual item can be unmarked. */
  status: CheckOutcome["status"] | "unmarked";
  /** What the grader gave, if staff changed it. */
  automaticPoints?: number;
  category: Category;
  points: number;
  maxPoints: number;
  /** Its cap as a percentage, while it does not pass. */
  cap?: number;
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
  /** The rules that it was held to. Absent for the original ones. */
  variant?: Variant;
  status: "graded" | "unreadable" | "grader-error" | "no-submission";
  /** Includes the adjustments. Null, and not 0, if it was not graded and no adjustment sets a score. */
  score: number | null;
  maxScore: number;
  cap?: Cap;
  /** The score before the adjustments. Present only with them. */
  automaticScore?: number | null;
  adjustments?: Adjustment[];
  /** Staff have yet to mark an item or to settle a question. It is not uploaded. */
  isProvisional?: boolean;
  /** From round 2 on: the round that the work is from, and its score before `resubmissions.max`. */
  round?: number;
  uncappedScore?: number;
  progress?: Progress;
  /** With `keep: best`: what staff wrote on the rounds that do not count. */
  otherRounds?: { round: number; adjustments: Adjustment[] }[];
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
  return CATEGORY_IDS.find((category) => category === subject) ?? "rules";
}
