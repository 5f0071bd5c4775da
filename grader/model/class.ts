import type { Author, Unmatched } from "./download";
import type { Result } from "./result";

/** Who has dealt with an entry of the queue, by the entry's key. */
export type Ticks = Map<string, string>;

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
  ticks?: Ticks;
}

/** A row of the gradebook. */
export interface RosterRow {
  student: string;
  name?: string;
  grader?: string;
  section?: string;
  ticks?: Ticks;
}

/** How runs have changed one person's grade. A grade is in words, such as "85 / 100". */
export interface GradeChange {
  person: string;
  from: string;
  to: string;
  why: string[];
  /** Of its entry in the queue. */
  key: string;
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
  changes?: GradeChange[];
  /** The number of saved decisions that marks/ no longer has. */
  vanished?: number;
  /** Those that are not about one student. */
  ticks?: Ticks;
}
