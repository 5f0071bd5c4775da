import { stripVTControlCharacters } from "node:util";
import type { Feedback } from "../../model/feedback";
import type { Symptom } from "./diagnosis";

/** Why a check does not pass. */
export interface Fault {
  feedback: Feedback;
  /** What the student's code was seen to do, for the table of hints. */
  symptom?: Symptom;
  /** The part of the points that is earned all the same. */
  share?: number;
  /** The file that keeps the check from being judged, if that is the cause. */
  brokenFile?: string;
  /** The earlier check whose feedback explains the fault. */
  blockedBy?: string;
  /** The code to be judged is not written yet. */
  isUnwritten?: boolean;
  /** A check that reads code found no fault in what there is to read. */
  isUnjudged?: boolean;
  /** The student's code had to be stopped. */
  wasStopped?: boolean;
  /** The classes for whose missing `export` this check is charged. */
  unexported?: string[];
}

/** Ends a check with feedback, where no matcher fits. */
export class Failure extends Error {
  readonly fault: Fault;

  constructor(feedback: Feedback, more: Omit<Fault, "feedback"> = {}) {
    super(feedback.problem);
    this.fault = { ...more, feedback };
  }
}

/** What a Failure or a failed `expect` says. Any other error is no fault of the student's. */
export function faultOf(error: unknown): Fault | undefined {
  // Under plain Jest, the checks have their own copies of these classes.
  const { fault, matcherResult, message } = Object(error);
  if (!matcherResult) return fault;
  return matcherResult.fault ?? { feedback: { problem: stripVTControlCharacters(message) } };
}

/** Any error but a failed expectation is a fault of the check, and is passed on. */
export function attempt(body: () => void): Fault | undefined {
  try {
    body();
    return undefined;
  } catch (error) {
    const fault = faultOf(error);
    if (!fault) throw error;
    return fault;
  }
}
