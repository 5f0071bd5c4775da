import type { Manifest } from "../../starter/kit/code/assignments";
import type { Look } from "../model/feedback";
import type { FileEdits, RuleSettings, Variant } from "../model/variant";
import type { Vocabulary } from "./comments/vocabulary";
import type { Runner } from "./harness/runner";

/** A release leaves out the tests with such a title if any of the checks is off. "docs." is all of docs. */
export type StepTest = [title: RegExp, ...checks: string[]];

/** For each setting: whether a student's code follows the `rule` of one of its values. */
export type Follows = Record<string, (runner: Runner, rule: never) => boolean>;

/** All that is particular to one assignment: its assignment.json, and what only the grader knows. */
export interface Assignment extends Manifest {
  /** The test files in its checks/, without ".test.ts". A check may need only those before it. */
  checks: string[];
  /** Runs those files, which tell Jest's runner of their tests. */
  loadChecks(): void;
  /** From its variants/, if it has that folder. */
  settings: RuleSettings;
  /** Undefined for the original rules. */
  variant?: Variant;
  /** Its follows.ts, which an assignment with settings has. The checks have to be loaded first. */
  loadFollows(): Follows;
  /** The tests of its steps, each with the checks that it stands for. */
  stepTests?: StepTest[];
  /** What else changes in a release when one of these checks is off. */
  editsIfOff?: Record<string, FileEdits>;
  vocabulary?: Vocabulary;
  /** The parts that later checks do without, each with the checks whose failure calls for that. */
  standIns?: Record<string, string[]>;
  /** How the feedback page draws a square's code. What it leaves out is as for a gray disk. */
  lookOf?(code: string): Look;
}

/** The default export of an assignment.ts. */
export type Definition = Omit<
  Assignment,
  keyof Manifest | "loadChecks" | "loadFollows" | "settings" | "variant"
>;
