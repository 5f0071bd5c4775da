import type ts from "typescript";
import type { Finding } from "../findings";
import { withSharedClock } from "./budget";
import { check } from "./check";
import { parse } from "./parse";
import { resolveImport, type Target } from "./resolve";
import type { Sources, Starter } from "./starter";

/** A student's files, laid over the starter's and type-checked. Maps are keyed by path below `src/`. */
export interface Code {
  starter: Starter;
  program: ts.Program;
  /** The syntax tree of every file that parses, the starter's own included. */
  trees: ReadonlyMap<string, ts.SourceFile>;
  /** For each of those files, where its imports lead. */
  imports: ReadonlyMap<string, ReadonlyMap<ts.StringLiteralLike, Target>>;
  /** The first error of each file that does not parse. */
  syntaxErrors: Finding[];
  /** Syntax and type errors, free of host paths. */
  typeErrors: Finding[];
}

function byPlace(a: Finding, b: Finding): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.line ?? 0) - (b.line ?? 0);
}

/**
 * Runs none of the code.
 * @param renamedFrom - the names that files were handed in under, which the student's imports use
 */
export function readCode(
  starter: Starter,
  own: Sources,
  renamedFrom: ReadonlyMap<string, string> = new Map(),
): Code {
  const sources = new Map([...starter.sources, ...own]);
  const files = [...sources.keys()].sort();
  return withSharedClock(() => {
    const trees = new Map<string, ts.SourceFile>();
    const syntaxErrors: Finding[] = [];
    for (const file of files) {
      const text = sources.get(file) ?? "";
      const given = starter.trees.get(file);
      const parsed = given?.text === text ? { tree: given } : parse(file, text);
      if ("tree" in parsed) trees.set(file, parsed.tree);
      else syntaxErrors.push(parsed.fault);
    }
    const { program, errors, imports } = check(trees, (specifier, from) =>
      resolveImport(specifier, from, files, renamedFrom),
    );
    const typeErrors = [...syntaxErrors, ...errors].sort(byPlace);
    return { starter, program, trees, imports, syntaxErrors, typeErrors };
  });
}
