import ts from "typescript";
import { withSharedClock } from "../../../starter/kit/code/compile/budget";
import { readCode, type Code } from "../../../starter/kit/code/compile/code";
import { TOO_COMPLEX } from "../../../starter/kit/code/compile/parse";
import type { Layout, Submission } from "../../model/submission";
import type { Compiled, Module } from "./compiled";
import { emit } from "./emit";
import { starterOf } from "./starter";

function classNames(tree: ts.SourceFile): string[] {
  return tree.statements
    .filter(ts.isClassDeclaration)
    .filter((node) => !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient))
    .flatMap((node) => node.name?.text ?? []);
}

function modulesOf(code: Code, layout: Layout, submission: Submission): Map<string, Module> {
  const { trees, imports, typeErrors } = code;
  const syntaxErrors = typeErrors.filter(({ file }) => !trees.has(file));
  const modules = new Map<string, Module>(syntaxErrors.map((fault) => [fault.file, { fault }]));
  for (const [file, tree] of trees) {
    const emitted = emit(tree);
    if (layout.toComplete.includes(file) && !submission.sources.has(file)) {
      modules.set(file, { fault: { file, text: `${file} was not handed in.` } });
    } else if (emitted === undefined) {
      modules.set(file, { fault: { file, text: TOO_COMPLEX } });
    } else {
      const targets = [...(imports.get(file) ?? [])];
      modules.set(file, {
        ...emitted,
        imports: Object.fromEntries(targets.map(([{ text }, target]) => [text, target.file])),
        classes: classNames(tree),
      });
    }
  }
  return modules;
}

/** Lays a submission over the starter, checks its types and translates it. Runs none of it. */
export function compile(layout: Layout, submission: Submission): Compiled {
  const code = readCode(starterOf(layout.name), submission.sources, submission.renamedFrom);
  return {
    ...code,
    submission,
    modules: withSharedClock(() => modulesOf(code, layout, submission)),
  };
}
