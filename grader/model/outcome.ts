import type { Feedback, Place } from "./feedback";
import type { Note } from "./submission";
import type { Variant } from "./variant";

/** How one check ended, before a rubric gives it a weight. */
export interface CheckOutcome {
  id: string;
  title: string;
  /** The handout section or spec that the check enforces. */
  rule: string;
  status: "passed" | "failed" | "blocked";
  /** Whether failing it means "fix and resubmit". Absent if the assignment has no verdict. */
  decidesVerdict?: boolean;
  /** The part of the check's points earned, from 0 to 1. */
  share: number;
  /** The earlier check whose feedback explains why this one is blocked. */
  blockedBy?: string;
  /** The file that blocks this check, because it is missing or does not load. */
  brokenFile?: string;
  /** It fails because its code is not written yet, which is no mistake to teach again. */
  isUnwritten?: boolean;
  feedback?: Feedback;
}

/** One spec comment, as `docs.truth` judged it. */
export interface JudgedComment extends Place {
  /** Such as "Class.method". */
  member: string;
  /** The subject of the rule checks that show what its class does. */
  subject?: string;
  text: string;
  /** 0 if it fits, up to 3 if it is unsure, and {@link CHARGED} if it is at fault. */
  suspicion: number;
  why?: string;
  /** The part of that check's points that it stands for. */
  share: number;
}

export const CHARGED = 4;

/** All that grading found out about a submission. It does not depend on the rubric. */
export type Grading =
  | {
      status: "graded";
      checks: CheckOutcome[];
      notes: Note[];
      comments?: JudgedComment[];
      /** The settings in which the code was seen to follow another value than the one in force. */
      follows?: Variant;
    }
  | { status: "unreadable" | "grader-error" | "no-submission"; cause: string };
