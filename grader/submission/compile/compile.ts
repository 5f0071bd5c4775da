import { readCode, type Code } from "../../../starter/kit/code/compile/code";
import { modulesOf, type Module } from "../../../starter/kit/code/run/emit";
import type { Layout, Submission } from "../../model/submission";
import { starterOf } from "./starter";

/** A submission, type-checked and translated. */
export interface Compiled extends Code {
  submission: Submission;
  modules: ReadonlyMap<string, Module>;
}

/** Lays a submission over the starter, checks its types and translates it. Runs none of it. */
export function compile(layout: Layout, submission: Submission): Compiled {
  const code = readCode(starterOf(layout.name), submission.sources, submission.renamedFrom);
  // The sandbox stops an endless loop by itself.
  const modules = modulesOf(code, { guardsLoops: false });
  for (const file of layout.toComplete.filter((one) => !submission.sources.has(one))) {
    if (modules.has(file))
      modules.set(file, { fault: { file, text: `${file} was not handed in.` } });
  }
  return { ...code, submission, modules };
}
