import type { Assignment } from "./assignment";
import { bundleDriver } from "./sandbox/bundle";
import type { Evidence } from "./harness/check";
import { compile } from "../submission/compile/compile";
import { readDesign } from "./design/read";
import { writtenShare } from "./design/written";
import type { Submission } from "../model/submission";
import { readComments } from "./comments/read";

/** Reads a submission's code, without running any of it. */
export async function gatherEvidence(
  assignment: Assignment,
  submission: Submission,
): Promise<Evidence> {
  const compiled = compile(assignment, submission);
  return {
    compiled,
    driver: await bundleDriver(assignment.name),
    documented: await readComments(compiled, assignment),
    design: await readDesign(compiled, assignment.givenParts),
    written: writtenShare(compiled, assignment),
  };
}
