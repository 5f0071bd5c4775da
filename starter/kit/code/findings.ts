/** A line of one of the student's files, counted from 1. The file is a path below src/. */
export interface Place {
  file: string;
  line: number;
}

/** One fault in the student's files. It has no line if it concerns a whole file. */
export interface Finding {
  file: string;
  line?: number;
  text: string;
}

/** A finding, with the id of the check that charges it. */
export interface Charge extends Finding {
  check: string;
}

/** What looks wrong but is not certain. It costs nothing, and becomes a note for staff. */
export interface Doubt extends Finding {
  /** For a spec comment: what it stands above, such as "Class.method", and what it says. */
  member?: string;
  comment?: string;
  why?: string;
  /** Higher for what is more likely to be a fault. */
  suspicion?: number;
  /** The part of its check's points that is at stake. */
  share?: number;
}

/** How code fares in a check that reads it and gives partial credit. */
export interface Assessment {
  /** The part of the points earned, from 0 to 1. */
  share: number;
  /** Present whenever the share is below 1. */
  feedback?: { problem: string; hint?: string; findings?: Finding[] };
  /** All that is lost is lost for what is not written, or does not compile. */
  isUnjudged?: boolean;
  doubts?: Doubt[];
}

/** Such as "File.ts:18". */
export function placeText({ file, line }: Omit<Finding, "text">): string {
  return line === undefined ? file : `${file}:${line}`;
}
