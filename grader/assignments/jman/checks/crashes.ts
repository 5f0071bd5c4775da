import { Failure } from "../../../judging/harness/failure";

/** Errors that come from a wrong value. Others, such as an unknown name, explain themselves. */
const WRONG_VALUE = /undefined|null|convert to object|off the board/;

/** Runs `play`. If it crashes on a value, the hint gains a question that fits this check. */
export function askOnCrash<Result>(question: string, play: () => Result): Result {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof Failure) || error.brokenFile !== undefined) throw error;
    const { feedback } = error;
    if (!WRONG_VALUE.test(feedback.findings?.[0]?.text ?? "")) throw error;
    throw new Failure({ ...feedback, hint: [feedback.hint, question].filter(Boolean).join(" ") });
  }
}
