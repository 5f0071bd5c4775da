import type ts from "typescript";
import { diagnose, type Diagnosis } from "../diagnosis/diagnose";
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
  /** The text of every file. */
  sources: Sources;
  /** All that is wrong or likely to be, with the likeliest cause first. It is free of host paths. */
  diagnoses: Diagnosis[];
  /** Those of them that are errors of syntax or types. */
  typeErrors: Finding[];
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
    const checked = check(trees, (specifier, from) =>
      resolveImport(specifier, from, files, renamedFrom),
    );
    const diagnoses = diagnose(starter, sources, trees, syntaxErrors, checked);
    const typeErrors = diagnoses
      .filter(({ kind }) => kind === "syntax" || kind === "type")
      .map(({ file, line, text }) => ({ file, line, text }));
    return {
      starter,
      program: checked.program,
      trees,
      imports: checked.imports,
      sources,
      diagnoses,
      typeErrors,
    };
  });
}
