import type { Assignment as Published } from "../../starter/kit/code/assignments";
import type { Look } from "../model/feedback";
import type { Vocabulary } from "./comments/vocabulary";

/** All that is particular to one assignment: its assignment.json, and what only the grader knows. */
export interface Assignment extends Published {
  /** The test files in its checks/, without ".test.ts". A check may need only those before it. */
  checks: string[];
  /** Runs those files, which tell Jest's runner of their tests. */
  loadChecks(): void;
  vocabulary?: Vocabulary;
  /** The parts that later checks do without, each with the checks whose failure calls for that. */
  standIns?: Record<string, string[]>;
  /** How the feedback page draws a square's code. What it leaves out is as for a gray disk. */
  lookOf?(code: string): Look;
}

/** The default export of an assignment.ts. */
export type Definition = Omit<Assignment, keyof Published | "loadChecks">;
