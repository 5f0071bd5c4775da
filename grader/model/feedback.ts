/** A line of one of the student's files, counted from 1. */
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

/** A board as rows of squares, top row first. A square is "." or a short code. */
export type Picture = readonly (readonly string[])[];

/** How a code is drawn, on a square that is 40 wide. */
export interface Look {
  /** An SVG path. */
  shape?: string;
  fill?: string;
  /** How far down the code is written. */
  baseline?: number;
}

/** The smallest case that shows a failure. */
export interface Example {
  before: Picture;
  /** What happens on that board, such as "press right". */
  moves: string[];
  expected?: Picture;
  actual?: Picture;
  /** Explains the codes on the boards. */
  legend: string;
  /** The board, moves and random draws, as data that repeats the failure. */
  scenario: unknown;
}

/** Why a check did not pass. Any text in it may come from the student. */
export interface Feedback {
  /** What went wrong, with the numbers. */
  problem: string;
  /** Names the likely mistake, without giving the code. */
  hint?: string;
  findings?: Finding[];
  example?: Example;
  /** Lines of code that show the failure, where there is no board to show. */
  code?: string[];
  /** The first lines that the student's code printed during the check. */
  printed?: string[];
}

/** How a submission fares in a check that reads its code and gives partial credit. */
export interface Assessment {
  /** The part of the points earned, from 0 to 1. */
  share: number;
  /** Present whenever the share is below 1. */
  feedback?: Feedback;
  /** All that is lost is lost for code that is not written, or does not compile. */
  isUnjudged?: boolean;
  /** What looks wrong but is not certain. It costs nothing, and becomes a note for staff. */
  doubts?: Finding[];
}

/** Such as "File.ts:18". */
export function placeText({ file, line }: Omit<Finding, "text">): string {
  return line === undefined ? file : `${file}:${line}`;
}
