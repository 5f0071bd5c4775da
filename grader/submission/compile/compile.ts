import ts from "typescript";
import type { Finding } from "../../model/feedback";
import type { Layout, Submission } from "../../model/submission";
import { withSharedClock } from "./budget";
import { check } from "./check";
import type { Compiled, Module } from "./compiled";
import { emit } from "./emit";
import { parse, TOO_COMPLEX } from "./parse";
import { resolveImport } from "./resolve";
import { starterOf, type Starter } from "./starter";

function classNames(tree: ts.SourceFile): string[] {
  return tree.statements
    .filter(ts.isClassDeclaration)
    .filter((node) => !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient))
    .flatMap((node) => node.name?.text ?? []);
}

function byPlace(a: Finding, b: Finding): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.line ?? 0) - (b.line ?? 0);
}

function compileOver(starter: Starter, layout: Layout, submission: Submission): Compiled {
  const sources = new Map([...starter.sources, ...submission.sources]);
  const files = [...sources.keys()].sort();
  const trees = new Map<string, ts.SourceFile>();
  const modules = new Map<string, Module>();
  const faults: Finding[] = [];

  for (const file of files) {
    const text = sources.get(file) ?? "";
    const given = starter.trees.get(file);
    const parsed = given?.text === text ? { tree: given } : parse(file, text);
    if ("tree" in parsed) {
      trees.set(file, parsed.tree);
    } else {
      modules.set(file, parsed);
      faults.push(parsed.fault);
    }
  }

  const { program, errors, imports } = check(trees, (specifier, from) =>
    resolveImport(specifier, from, files, submission.renamedFrom),
  );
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

  const typeErrors = [...faults, ...errors].sort(byPlace);
  return { layout, submission, starter: starter.sources, program, trees, modules, typeErrors };
}

/** Lays a submission over the starter, checks its types and translates it. Runs none of it. */
export function compile(layout: Layout, submission: Submission): Compiled {
  const starter = starterOf(layout.name);
  return withSharedClock(() => compileOver(starter, layout, submission));
}
