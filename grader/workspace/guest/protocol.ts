// What crosses the wall of a sandboxed frame.
import type { Links } from "../../../starter/kit/code/run/loader";
import type { Report } from "../../../starter/kit/shell/problem";
import type { TestEvent } from "../../../starter/kit/work/project";

/** The files of src/ as JavaScript, by their paths below it. */
export interface Program {
  name: string;
  links: Links;
  code: Record<string, string>;
}

/** A test or a helper as JavaScript, with the file that each import leads to. */
export type TestModule = { code: string; imports: Record<string, string> } | { fault: string };

export interface TestJob {
  program: Program;
  /** By their paths from the starter's root, as are the files to run. */
  modules: Record<string, TestModule>;
  given: string[];
  own: string[];
  specGaps: string[];
}

export interface GameJob {
  program: Program;
  report: Report;
}

export type Order =
  | { kind: "tests"; script: string; job: TestJob }
  | {
      kind: "game";
      script: string;
      style: string;
      job: GameJob;
      address: { search: string; hash: string };
    };

/** Student code can have a hand in any of these. */
export type News =
  | TestEvent
  | { kind: "alive" | "drawn" }
  | { kind: "remember"; search: string }
  | { kind: "open"; page?: string };
