import { stripVTControlCharacters } from "node:util";
import type { Feedback } from "../../model/feedback";
import type { Symptom } from "./mistakes";

/** Why a check does not pass. */
export interface Fault {
  feedback: Feedback;
  /** What the student's code was seen to do, for the table of mistakes. */
  symptom?: Symptom;
  /** Partial credit, from 0 to 1. */
  share?: number;
  /** The file that keeps the check from being judged, if that is the cause. */
  brokenFile?: string;
  /** The earlier check whose feedback explains the fault. */
  blockedBy?: string;
  /** The code to be judged is not written yet. */
  isUnwritten?: boolean;
  /** The code that this check inspects is missing, and what is there has no fault. */
  isUnjudged?: boolean;
  /** Known mistakes account for all that the check saw, so later checks can allow for them. */
  isExplained?: boolean;
  /** That mistake was only measured, so it may be the trace of an earlier fault. */
  isMeasured?: boolean;
  /** The fault keeps no later check from seeing clearly. */
  isContained?: boolean;
  /** The code does nothing that would show whether it keeps the rule. */
  isUnobserved?: boolean;
  /** The error that the student's code threw, and its line. The same one is charged once. */
  crash?: string;
  /** The student's code had to be stopped: by its fuel or memory, or only by the clock. */
  wasStopped?: "quickly" | "slowly";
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

/**
 * The fault in a Failure or a failed `expect`. Undefined for any other error, which is the
 * grader's.
 */
export function faultOf(error: unknown): Fault | undefined {
  // No `instanceof`: under plain Jest, the checks have their own copies of these classes.
  const { fault, matcherResult, message } = Object(error);
  if (!matcherResult) return fault;
  return matcherResult.fault ?? { feedback: { problem: stripVTControlCharacters(message) } };
}

/** Runs `body`, and returns its fault if it has one. Any other error is thrown again. */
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
