import type { Compiled } from "../compile/compiled";
import type { Design } from "../design/read";
import type { Written } from "../design/written";
import type { Feedback, Finding } from "../model/feedback";
import type { Layout } from "../model/submission";
import type { Spec } from "../specs/spec";
import type { Lab } from "./lab";

/** What is known about a submission from reading it. */
export interface Evidence {
  compiled: Compiled;
  specs: Spec[];
  written: Written;
  design: Design;
}

interface About {
  /** The handout headings or specs (such as "JMan.act") that are enforced. Feedback cites the first. */
  rule: string | string[];
  /** Earlier checks whose failure would explain this one's. Then this one is blocked, not failed. */
  needs?: string[];
}

interface Named extends About {
  /** `<subject>.<name>`. The subjects "docs" and "design" are categories of their own. */
  id: string;
  /** What should be true, in the student's terms. */
  title: string;
}

/**
 * The body of one Jest test. It runs the student's code, or else only reads it. What it is not
 * sure of, it passes to `doubt`: that becomes a note for staff, and costs nothing.
 */
export type Check = Named &
  (
    | { run(lab: Lab): void }
    | { read(evidence: Evidence, doubt: (...findings: Finding[]) => void): void }
  );

/** Everything that is particular to one assignment. */
export interface Assignment {
  layout: Layout;
  /** How many classes students write from nothing. */
  newClasses: number;
  /** In order: a check may need only those before it. */
  checks: Check[];
  /** For an assignment with a verdict: whether failing this check means "fix and resubmit". */
  decidesVerdict?(checkId: string): boolean;
  /** The driver's stand-ins, each with the checks whose failure calls for it. */
  standIns: Record<string, string[]>;
}

/** Makes an assignment's `check`, whose bodies get the game that `open` makes of the lab. */
export function checksOf<Game>(open: (lab: Lab) => Game) {
  return (id: string, title: string, about: About, body: (game: Game) => void): Check => ({
    id,
    title,
    ...about,
    run: (lab) => body(open(lab)),
  });
}

/** Ends a check with feedback, where no matcher fits. */
export class Failure extends Error {
  constructor(
    readonly feedback: Feedback,
    /** The file that keeps the check from running at all, if that is the cause. */
    readonly brokenFile?: string,
  ) {
    super(feedback.problem);
  }
}
