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
  /** It fails because its code is still a stub. The class page does not list that as a mistake. */
  isUnwritten?: boolean;
  feedback?: Feedback;
}

/** The summary of one spec comment, for staff to read at the desk. */
export interface JudgedComment extends Place {
  /** Such as "Class.method". */
  member: string;
  /** The first part of the ids of the rule checks on its class. */
  subject?: string;
  text: string;
  /** From 0 to 3, by how likely it is to be false, or {@link CHARGED}. */
  suspicion: number;
  /** What made it suspect, in words that follow "It". */
  why?: string;
  /** Where the suspect word starts and ends in the text. */
  word?: [start: number, end: number];
  /** The share of `docs.truth` that it stands for. */
  share: number;
  /** If it is charged: the share lost in each check. By default, `share` of `docs.truth`. */
  lost?: Record<string, number>;
}

/** The check under which staff charge a comment that they reject. */
export const TRUTH = "docs.truth";
/** The checks of a student's own tests, which only a rubric with `tests:` has. */
export const TESTS_CATCH = "tests.catch";
export const TESTS_VALID = "tests.valid";
/** The suspicion of a comment that the grader has charged. */
export const CHARGED = 4;

/** All that grading found out about a submission. It does not depend on the rubric. */
export type Grading =
  | {
      status: "graded";
      checks: CheckOutcome[];
      notes: Note[];
      comments?: JudgedComment[];
      /** The settings in which the code follows another variant, each with the value that it follows. */
      follows?: Variant;
    }
  | { status: "unreadable" | "grader-error" | "no-submission"; cause: string };
