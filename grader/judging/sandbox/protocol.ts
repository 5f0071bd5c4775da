// The plain data that crosses the wall of the sandbox, as JSON.

/** The name of one of the guest's requests, and up to two arguments. */
export type Request = [name: string, first?: unknown, second?: unknown];

export type Reply = [answer: unknown, hasRemarks: boolean];

/** What the host lets the guest call. Student code cannot reach these. */
export interface HostCalls {
  /** Refills the fuel, so that many short runs are not taken for an endless one. */
  refuel(): void;
  /** Names the file whose top level is running, or "" for none. */
  loading(file: string): void;
}

/** What `Math.random` returned, step by step. Step 0 is the set-up. */
export type Draws = number[][];

/** A call of one of the driver's functions, to be repeated with different random draws. */
export interface Trial {
  action: string;
  /** Another that reports less or sets up less. It serves where odds take thousands of samples. */
  leanAction?: string;
  input: unknown;
  /** The draws of the first steps. Where a list runs out, its step goes on with seeded draws. */
  fixed: Draws;
  seed: number;
}

/** Evenly spread samples of a trial. Batches with different numbers are independent of each other. */
export interface Batch {
  number: number;
  size: number;
}

export interface Weighted<Value> {
  value: Value;
  /** Its probability, or the number of samples that gave it. */
  weight: number;
}

/** One result of a trial. */
export interface TrialResult<Value> extends Weighted<Value> {
  /** Draws that lead to it. */
  draws: Draws;
}

/** One random draw of student code. */
export interface DrawSite {
  /** How many values it can give; 0 for a bare `Math.random`. */
  options: number;
  stack: string;
}

/** What the guest noticed, besides its answers, since the modules were last loaded. */
export interface Remarks {
  printed: string[];
  /** Classes that were used although their file does not export them by name. */
  unexported: { file: string; name: string }[];
}
