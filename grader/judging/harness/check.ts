import type { Compiled } from "../../submission/compile/compiled";
import type { DesignFinding } from "../design/read";
import type { Written } from "../design/written";
import type { Finding } from "../../model/feedback";
import type { Documented } from "../comments/documented";
import type { Runner } from "./runner";

/** What is known about a submission from reading it. */
export interface Evidence {
  compiled: Compiled;
  /** The assignment's driver, bundled for the sandbox. */
  driver: string;
  documented: Documented[];
  written: Written;
  design: DesignFinding[];
}

interface About {
  /** The handout headings or specs (such as "Class.method") that are enforced. Feedback cites the first. */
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
    | { run(runner: Runner): void }
    | { read(evidence: Evidence, doubt: (...findings: Finding[]) => void): void }
  );

/** Makes an assignment's `check`, whose bodies get the game that `open` makes of the runner. */
export function checksOf<Game>(open: (runner: Runner) => Game) {
  return (id: string, title: string, about: About, body: (game: Game) => void): Check => ({
    id,
    title,
    ...about,
    run: (runner) => body(open(runner)),
  });
}
