import type { Manifest } from "../../starter/kit/code/assignments";
import type { Look } from "../model/feedback";
import type { FileEdits, RuleSettings, Variant } from "../model/variant";
import type { Vocabulary } from "./comments/vocabulary";
import type { Runner } from "./harness/runner";
import type { HiddenSolutions } from "./own-tests/hidden";

/** Gives checks to every step test whose title matches, as a `// Checks:` comment above it would. */
export type StepTest = [title: RegExp, ...checks: string[]];

/** For each setting of a variant, a test of whether the student's code follows a given `rule`. */
export type Follows = Record<string, (runner: Runner, rule: never) => boolean>;

/**
 * All that is particular to one assignment: its assignment.json, and what only the grader knows.
 */
export interface Assignment extends Manifest {
  /** The test files in its checks/, without ".test.ts". A check may need only those before it. */
  checks: string[];
  /** Loads those files, which registers their tests with Jest's runner. */
  loadChecks(): void;
  /** The rules that an instructor can change, from variants/index.ts. Empty without that file. */
  settings: RuleSettings;
  /** Undefined for the original rules. */
  variant?: Variant;
  /** Loads follows.ts, for the settings that no model knows of. Load the checks first. */
  loadFollows(): Follows;
  /** Loads hidden-solutions.ts, on which students' tests are graded. */
  loadHidden(): HiddenSolutions;
  stepTests?: StepTest[];
  /** What else changes in a release when one of these checks is off. */
  editsIfOff?: Record<string, FileEdits>;
  vocabulary?: Vocabulary;
  /** Parts of a student's code. If one of a part's checks fails, later checks do without the part. */
  standIns?: Record<string, string[]>;
  /** How the feedback page draws the piece with this code, such as "Jg". The default is a gray disk. */
  lookOf?(code: string): Look;
}

/** The default export of an assignment.ts. */
export type Definition = Omit<
  Assignment,
  keyof Manifest | "loadChecks" | "loadFollows" | "loadHidden" | "settings" | "variant"
>;
