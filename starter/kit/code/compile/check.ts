import ts from "typescript";
import type { Finding } from "../findings";
import { attempt } from "./budget";
import type { Environment } from "./environment";
import { TOO_COMPLEX } from "./parse";
import { createProgram, fileOf, findingOf } from "./program";
import type { Target } from "./resolve";

/** After this many files have defeated the checker, the rest go unchecked. */
const MAX_DEFEATS = 3;

/** An error, with the compiler's number for it and its position in the file. */
export interface CompilerError extends Finding {
  code?: number;
  start?: number;
}

export interface Checked {
  program: ts.Program;
  errors: CompilerError[];
  /** For each file, where its imports lead. */
  imports: Map<string, Map<ts.StringLiteralLike, Target>>;
}

/**
 * Type-checks the files that parse. What they import from one that does not has the type `any`,
 * so that one syntax error does not spread.
 */
export function check(
  { options, library }: Environment,
  trees: ReadonlyMap<string, ts.SourceFile>,
  resolve: (specifier: string, from: string) => Target | undefined,
): Checked {
  const imports: Checked["imports"] = new Map([...trees.keys()].map((file) => [file, new Map()]));
  const newProgram = (): ts.Program => {
    const program = createProgram([library, ...trees.values()], options, (specifier, from) => {
      const target = resolve(specifier.text, fileOf(from));
      if (target) imports.get(fileOf(from))?.set(specifier, target);
      return target && trees.has(target.file) ? target.file : undefined;
    });
    // Binds the trees, which gives every node its parent.
    program.getTypeChecker();
    return program;
  };

  let program = newProgram();
  let defeats = 0;
  const errors: CompilerError[] = [];
  for (const [file, tree] of trees) {
    const excused = new Set<number | undefined>();
    for (const [specifier, target] of imports.get(file) ?? []) {
      if (!trees.has(target.file)) excused.add(specifier.getStart(tree));
    }
    if (defeats === MAX_DEFEATS) continue;
    const diagnostics = attempt(() => program.getSemanticDiagnostics(tree));
    if (!diagnostics) {
      errors.push({ file, text: TOO_COMPLEX });
      defeats++;
      program = newProgram();
    }
    for (const diagnostic of diagnostics ?? []) {
      const { code, start } = diagnostic;
      if (!excused.has(start)) errors.push({ ...findingOf(tree, diagnostic), code, start });
    }
  }
  return { program, errors, imports };
}
