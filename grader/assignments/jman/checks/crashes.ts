import { Failure } from "../../../checks/check";

/** Runs `play`. If the student's code throws, the hint gains a question that only this check can ask. */
export function askOnCrash<Result>(question: string, play: () => Result): Result {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof Failure) || error.brokenFile !== undefined) throw error;
    const hint = [error.feedback.hint, question].filter(Boolean).join(" ");
    throw new Failure({ ...error.feedback, hint });
  }
}
