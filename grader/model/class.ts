import type { Author, Unmatched } from "./download";
import type { Result } from "./result";

/** One student or group of a graded class. */
export interface Graded {
  author: Author;
  /** The group that they are, or belong to. */
  group?: string;
  /** The name of their result and feedback files, without the extension. Safe on every system. */
  fileName: string;
  /** The result that counts for their grade. */
  result: Result;
  /** The round of their latest work, which marks are about. */
  round?: number;
  grader?: string;
  section?: string;
  /** For the queue: the marks that differ, and the number of marks from earlier rounds. */
  conflicts?: string[];
  earlierMarks?: number;
}

/** A row of the gradebook. */
export interface RosterRow {
  student: string;
  name?: string;
  grader?: string;
  section?: string;
}

/** A graded class, with the files and people that could not be matched. */
export interface GradedClass {
  title: string;
  students: Graded[];
  unmatchedFiles: Unmatched[];
  /** Those in the gradebook who handed in nothing. */
  noSubmission: RosterRow[];
  /** The `student` of each hand-in that has no row in the gradebook. */
  notInGradebook: string[];
  /** Anything else that the instructor should know. */
  warnings: string[];
  /** The latest round, if the class has spec comments for staff to read. */
  specsRound?: number;
  /** Who has settled each entry of the queue, by the student's id and the entry's key. */
  settled?: Map<string, string>;
}
