import type ts from "typescript";
import { diagnose, type Diagnosis } from "../diagnosis/diagnose";
import { explainSyntax } from "../diagnosis/syntax";
import type { Finding } from "../findings";
import { withClock } from "./budget";
import { check } from "./check";
import { parse } from "./parse";
import { resolveImport, type Target } from "./resolve";
import type { Sources, Starter } from "./starter";

/** A student's files, laid over the starter's. Maps are keyed by path below `src/`. */
export interface ParsedCode {
  starter: Starter;
  /** The text of every file. */
  sources: Sources;
  /** The syntax tree of every file that parses. */
  trees: ReadonlyMap<string, ts.SourceFile>;
  /** The first syntax error of every other file, in a beginner's words. */
  syntaxErrors: Finding[];
  /** Follows an import. Gives undefined if it leads to none of these files. */
  resolve(specifier: string, from: string): Target | undefined;
}

/** The same files, type-checked. */
export interface Code extends ParsedCode {
  program: ts.Program;
  /** For each file that parses, where its imports lead. */
  imports: ReadonlyMap<string, ReadonlyMap<ts.StringLiteralLike, Target>>;
  /** All that is wrong or likely to be, with the likeliest cause first. It is free of host paths. */
  diagnoses: Diagnosis[];
  /** The diagnoses that are errors of syntax or types. */
  typeErrors: Finding[];
}

/** @param renamedFrom - the names that files were handed in under, which the student's imports use */
export function parseCode(
  starter: Starter,
  own: Sources,
  renamedFrom: ReadonlyMap<string, string> = new Map(),
): ParsedCode {
  const sources = new Map([...starter.sources, ...own]);
  const files = [...sources.keys()].sort();
  const resolve: ParsedCode["resolve"] = (specifier, from) =>
    resolveImport(specifier, from, files, renamedFrom);
  return withClock(starter.host, () => {
    const trees = new Map<string, ts.SourceFile>();
    const syntaxErrors: Finding[] = [];
    for (const file of files) {
      const text = sources.get(file) ?? "";
      const given = starter.trees.get(file);
      const parsed = given?.text === text ? { tree: given } : parse(file, text);
      if ("tree" in parsed) trees.set(file, parsed.tree);
      else syntaxErrors.push(explainSyntax(text, parsed.fault));
    }
    return { starter, sources, trees, syntaxErrors, resolve };
  });
}

/** Parses the files, checks their types and looks for mistakes. It runs none of them. */
export function readCode(...files: Parameters<typeof parseCode>): Code {
  const [starter, own] = files;
  const parsed = parseCode(...files);
  const { trees, resolve } = parsed;
  return withClock(starter.host, () => {
    const checked = check(starter.environment, trees, resolve);
    const diagnoses = diagnose(parsed, own, checked);
    const typeErrors = diagnoses
      .filter(({ kind }) => kind === "syntax" || kind === "type")
      .map(({ file, line, text }) => ({ file, line, text }));
    return { ...parsed, program: checked.program, imports: checked.imports, diagnoses, typeErrors };
  });
}
