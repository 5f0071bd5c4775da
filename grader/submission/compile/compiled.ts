import type ts from "typescript";
import type { Finding } from "../../model/feedback";
import type { Layout, Sources, Submission } from "../../model/submission";

/** One source file as CommonJS, or the reason why it cannot run. */
export type Module =
  | {
      code: string;
      /** The source map of `code`, as JSON. */
      sourceMap: string;
      /** The file that each import leads to. An import that leaves the submission is absent. */
      imports: Record<string, string>;
      /** The names of the classes declared at the top level, exported or not. */
      classes: string[];
    }
  | { fault: Finding };

/** A submission laid over the starter and compiled. All maps are keyed by path below `src/`. */
export interface Compiled {
  layout: Layout;
  submission: Submission;
  /** The untouched starter. */
  starter: Sources;
  program: ts.Program;
  /** The syntax tree of every file that parses, the starter's own included. */
  trees: ReadonlyMap<string, ts.SourceFile>;
  modules: ReadonlyMap<string, Module>;
  /** Syntax and type errors, free of host paths. */
  typeErrors: Finding[];
}
