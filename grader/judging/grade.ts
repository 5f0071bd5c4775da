import { resetState, run, test } from "jest-circus";
import type { Assignment } from "./assignment";
import { DEFAULT_SEED, NO_TIMEOUT, Suite } from "./harness/suite";
import { placeText } from "../model/feedback";
import type { Grading } from "../model/outcome";
import { Unreadable, type Note, type Submission } from "../model/submission";
import { gatherEvidence } from "./evidence";

/**
 * Runs the checks on Jest's own test runner, in this process. That spares each submission the
 * seconds that Jest takes to start, find files and transform them.
 */
async function runChecks(suite: Suite, ids: string[]): Promise<void> {
  resetState();
  suite.register(
    (name, body) => test(name, body, NO_TIMEOUT),
    ({ status }) => status,
  );
  const { testResults } = await run();
  suite.close();
  const crashed = ids.findIndex((id) => !suite.outcomes.has(id));
  if (crashed >= 0)
    throw new Error(`In ${ids[crashed]}: ${testResults[crashed].errors.join("\n")}`);
}

/** Grades one submission. Only one call may be under way in a process. It never throws. */
export async function grade(
  assignment: Assignment,
  read: () => Promise<Submission>,
  seed = DEFAULT_SEED,
): Promise<Grading> {
  try {
    const submission = await read();
    const suite = new Suite(assignment, await gatherEvidence(assignment, submission), seed);
    await runChecks(
      suite,
      assignment.checks.map(({ id }) => id),
    );
    const doubts = suite.doubts.map((doubt): Note => ({
      kind: "review",
      text: `${placeText(doubt)}: ${doubt.text}`,
    }));
    return {
      status: "graded",
      checks: [...suite.outcomes.values()],
      notes: [...submission.notes, ...doubts],
    };
  } catch (error) {
    if (error instanceof Unreadable) return { status: "unreadable", cause: error.message };
    return { status: "grader-error", cause: (error as Error).stack ?? String(error) };
  }
}
