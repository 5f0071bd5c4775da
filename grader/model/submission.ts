import type { Sources } from "../../starter/kit/code/compile/starter";
import type { Finding } from "./feedback";

export type { Sources };

/** Which files make up an assignment. */
export interface Layout {
  /** The name on the command line, and of the assignment's folders. */
  name: string;
  title: string;
  /** Starter files that students complete and hand in. */
  toComplete: readonly string[];
  /** Starter files that students must leave alone, and need not hand in. */
  given: readonly string[];
  /** Patterns for more files that the course asks for, below the assignment's folder. */
  include?: readonly string[];
}

/** Something to know about a submission that costs no points. */
export interface Note extends Partial<Finding> {
  /** "repair": what was done to make the files usable. "review": staff should take a look. */
  kind: "repair" | "review";
  text: string;
  /** The check that was unsure, if one was. */
  check?: string;
  /** An earlier release wrote a note for each unsure spec comment, with the comment's text here. */
  comment?: string;
}

/** The source files that a student handed in. They are laid over the starter's. */
export interface Submission {
  sources: Sources;
  /** Their tests, those tests' helpers and the included files, by paths below the assignment's folder. */
  extras?: Sources;
  /** Maps each repaired file name to the name that the file was handed in under. */
  renamedFrom: ReadonlyMap<string, string>;
  notes: Note[];
}

/** What was handed in cannot be graded. The message gives the cause, in words for the student. */
export class Unreadable extends Error {}
