import type { Code } from "../../../starter/kit/code/compile/code";
import type { Finding } from "../../model/feedback";
import type { Submission } from "../../model/submission";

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

/** A submission, type-checked and translated. */
export interface Compiled extends Code {
  submission: Submission;
  modules: ReadonlyMap<string, Module>;
}
