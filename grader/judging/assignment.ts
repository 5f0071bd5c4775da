import type { Look } from "../model/feedback";
import type { Layout } from "../model/submission";
import type { Vocabulary } from "./comments/vocabulary";
import type { GivenParts } from "./design/given";

/** All that is particular to one assignment. */
export interface Assignment extends Layout {
  /** The test files in its checks/, without ".test.ts". A check may need only those before it. */
  checks: string[];
  /** Runs those files, which tell Jest's runner of their tests. */
  loadChecks(): void;
  /** How many subclasses students write from nothing. */
  newClasses?: number;
  vocabulary?: Vocabulary;
  /** Given code inside the files that students complete. */
  givenParts?: GivenParts;
  /** For an assignment with a verdict: whether failing this check means "fix and resubmit". */
  decidesVerdict?(checkId: string): boolean;
  /** The parts that later checks do without, each with the checks whose failure calls for that. */
  standIns?: Record<string, string[]>;
  /** How the feedback page draws a square's code. What it leaves out is as for a gray disk. */
  lookOf?(code: string): Look;
}

/** The default export of an assignment.ts. The folder gives the name. */
export type Definition = Omit<Assignment, "name" | "loadChecks">;
