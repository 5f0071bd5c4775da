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

export interface DesignFinding {
  /** The id of the check that charges it, without "design.". */
  topic: string;
  finding: Finding;
  /** A finding that is not sure costs nothing, and becomes a note for staff. */
  isSure: boolean;
}

/** How code fares in a check that reads it and gives partial credit. */
export interface Assessment {
  /** The part of the points earned, from 0 to 1. */
  share: number;
  /** Present whenever the share is below 1. */
  feedback?: { problem: string; hint?: string; findings?: Finding[] };
  /** Points are lost only for code or comments that are missing, or do not compile. */
  isUnjudged?: boolean;
  /** What looks wrong but is not certain. It costs nothing, and becomes a note for staff. */
  doubts?: Finding[];
}

/** Such as "File.ts:18". */
export function placeText({ file, line }: Omit<Finding, "text">): string {
  return line === undefined ? file : `${file}:${line}`;
}
