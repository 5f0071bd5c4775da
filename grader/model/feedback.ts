import type { Finding } from "../../starter/kit/code/findings";

export { placeText } from "../../starter/kit/code/findings";
export type { Assessment, Finding, Place } from "../../starter/kit/code/findings";

/** A board as rows of squares, top row first. A square is "." or a short code. */
export type Picture = readonly (readonly string[])[];

/** How a code is drawn, on a square that is 40 wide. */
export interface Look {
  /** An SVG path. */
  shape?: string;
  /** An SVG transform that fits the path into its square of 40 by 40. */
  transform?: string;
  fill?: string;
  /** How far down the code is written. */
  baseline?: number;
}

/** What a replay goes by. With none of these, it can tell only that the code still throws. */
export interface LinkedFailure<Ending> {
  /** How the case ended. */
  actual?: Ending;
  /** Every way in which it may end, whatever is drawn. */
  allowed?: Ending[];
  /** Those in which it has to end under some draws. */
  needed?: Ending[];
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
  /** The items of a list that the problem leads to. */
  list?: string[];
  /** Names the likely mistake, without giving the code. */
  hint?: string;
  findings?: Finding[];
  example?: Example;
  /** Lines of code that show the failure, where there is no board to show. */
  code?: string[];
  /** The first lines that the student's code printed during the check. */
  printed?: string[];
}
