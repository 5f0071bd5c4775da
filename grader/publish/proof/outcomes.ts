import type { Assignment } from "../../judging/assignment";
import { grade } from "../../judging/grade";
import type { CheckOutcome } from "../../model/outcome";
import type { Sources } from "../../model/submission";
import { UsageError } from "../../model/usage-error";

/** How the kit's own code fares. That it cannot be graded is the instructor's to mend. */
export async function outcomesOf(
  assignment: Assignment,
  sources: Sources,
): Promise<CheckOutcome[]> {
  const grading = await grade(assignment, async () => ({
    sources,
    renamedFrom: new Map(),
    notes: [],
  }));
  if (grading.status === "graded") return grading.checks;
  throw new UsageError(grading.cause.split("\n").slice(0, 2).join("\n"));
}
