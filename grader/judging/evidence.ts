import type { Assignment } from "./assignment";
import { bundleDriver } from "./sandbox/bundle";
import type { Finding } from "../model/feedback";
import type { Documented } from "../../starter/kit/code/specs/documented";
import { compile, type Compiled } from "../submission/compile/compile";
import { readDesign, type DesignFinding } from "../../starter/kit/code/design/read";
import { writtenShare, type Written } from "../../starter/kit/code/design/written";
import type { JudgedComment } from "../model/outcome";
import type { Submission } from "../model/submission";
import { readComments } from "../../starter/kit/code/specs/read";

/** All that the checks may know of a submission. */
export interface Evidence {
  compiled: Compiled;
  /** The assignment's driver, bundled for the sandbox. */
  driver: string;
  documented: Documented[];
  design: DesignFinding[];
  written: Written;
  /** Checks add what looks wrong but is not certain. It costs nothing, and goes to staff. */
  doubts: (Finding & { check: string })[];
  /** The check of their truth adds the comments, for staff to read across the class. */
  comments: JudgedComment[];
}

/** Reads a submission's code, without running any of it. */
export async function gatherEvidence(
  assignment: Assignment,
  submission: Submission,
): Promise<Evidence> {
  const compiled = compile(assignment, submission);
  return {
    compiled,
    driver: await bundleDriver(assignment.name),
    documented: await readComments(compiled, assignment.vocabulary?.roleOf),
    design: await readDesign(compiled),
    written: writtenShare(compiled),
    doubts: [],
    comments: [],
  };
}
