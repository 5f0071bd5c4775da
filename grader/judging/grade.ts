import { placeText } from "../model/feedback";
import type { CheckOutcome, Grading } from "../model/outcome";
import { categoryOf } from "../model/result";
import { Unreadable, type Note, type Submission } from "../model/submission";
import { gradesTests, type Rubric } from "../scoring/rubric";
import type { Assignment } from "./assignment";
import { gatherEvidence, type Evidence } from "./evidence";
import { runTests } from "./harness/run-tests";
import { Session } from "./harness/session";
import { otherValuesIn, withOtherRules } from "./other-rules";
import { testChecks, testNotes } from "./own-tests/checks";
import { tryTests } from "./own-tests/try-tests";

const DEFAULT_SEED = 1;

/** A check that only reads the code, and found no fault in unfinished work, is nothing to fix. */
function decides(verdict: string[], { id, status, blockedBy }: CheckOutcome): boolean {
  if (categoryOf(id) === "rules") return true;
  return verdict.includes(id) && (status !== "blocked" || blockedBy !== undefined);
}

export interface GradeOptions {
  seed?: number;
  /** Runs only the checks whose names this matches. */
  only?: RegExp;
  /** Present if the student's own tests are graded. `off` has the checks that the rubric turns off. */
  tests?: { off: string[] };
}

/** What a rubric changes in grading itself. All else of it applies to the outcomes. */
export function optionsUnder(rubric: Rubric): GradeOptions {
  return gradesTests(rubric) ? { tests: { off: rubric.off } } : {};
}

/**
 * Reads a submission, and runs the assignment's tests on it.
 * @public for the Jest environment in dev/jest
 */
export async function runChecks(
  assignment: Assignment,
  submission: Submission,
  { seed = DEFAULT_SEED, only }: GradeOptions = {},
): Promise<{ evidence: Evidence; session: Session }> {
  const evidence = await gatherEvidence(assignment, submission);
  const session = new Session(assignment, evidence, seed);
  await runTests(assignment, session, only);
  return { evidence, session };
}

/** Grades one submission. Only one call may be under way in a process. It never throws. */
export async function grade(
  assignment: Assignment,
  read: () => Promise<Submission>,
  options?: GradeOptions,
): Promise<Grading> {
  try {
    const submission = await read();
    const { evidence, session } = await runChecks(assignment, submission, options);
    const { verdict } = assignment;
    const follows = await otherValuesIn(assignment, session);
    const named = withOtherRules(assignment, follows, session.outcomes());
    const tried =
      options?.tests && (await tryTests(assignment, submission.extras, options.tests.off));
    const checks = [...named.checks, ...(tried ? testChecks(tried) : [])].map((outcome) => ({
      ...outcome,
      decidesVerdict: verdict && decides(verdict, outcome),
    }));
    const doubts = evidence.doubts.map((doubt): Note => ({
      kind: "review",
      ...doubt,
      text: `${placeText(doubt)}: ${doubt.text}`,
    }));
    return {
      status: "graded",
      checks,
      notes: [...submission.notes, ...named.notes, ...doubts, ...(tried ? testNotes(tried) : [])],
      comments: evidence.comments,
      follows,
    };
  } catch (error) {
    if (error instanceof Unreadable) return { status: "unreadable", cause: error.message };
    return { status: "grader-error", cause: (error as Error).stack ?? String(error) };
  }
}
