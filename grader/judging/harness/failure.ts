import type { Feedback } from "../../model/feedback";

/** Ends a check with feedback, where no matcher fits. */
export class Failure extends Error {
  constructor(
    readonly feedback: Feedback,
    /** The file that keeps the check from running at all, if that is the cause. */
    readonly brokenFile?: string,
  ) {
    super(feedback.problem);
  }
}
