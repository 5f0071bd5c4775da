import type { Assignment, Evidence } from "../checks/check";
import { compile } from "../compile/compile";
import { readDesign } from "../design/read";
import { writtenShare } from "../design/written";
import type { Submission } from "../model/submission";
import { readSpecs } from "../specs/read";

/** Reads a submission's code, without running any of it. */
export async function gatherEvidence(
  assignment: Assignment,
  submission: Submission,
): Promise<Evidence> {
  const compiled = compile(assignment.layout, submission);
  return {
    compiled,
    specs: await readSpecs(compiled, assignment),
    design: await readDesign(compiled),
    written: writtenShare(compiled, assignment),
  };
}
