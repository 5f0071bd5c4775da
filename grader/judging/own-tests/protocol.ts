// What crosses the wall of the sandbox when a student's tests run. No message or output does.

/** Starts one test file on one of the hidden solutions. */
export interface Start {
  file: string;
  /** The departure that is switched on, or `REFERENCE` for none. */
  solution: number;
  seed: number;
}

export const REFERENCE = -1;

export interface Declared {
  title: string;
  stack: string;
}

export interface Verdict {
  /** Absent if the test waits for something that never comes. */
  isPassed?: boolean;
  /** Has a key for each departure whose switch was read since the last verdict. */
  reached: Record<number, true>;
}
