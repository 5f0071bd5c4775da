// Turns a submission into modules for the browser. It works on text alone, so nothing that a
// submission says can make it open a file.
import path from "node:path";
import ts from "typescript";
import type { Sources } from "../../model/submission";
import type { Site } from "./pages";

/** What a page expects at /<assignment>/compile-problem.json; see starter/kit/shell/problem.ts. */
interface CompileProblem {
  message: string;
  place?: { file: string; line: number; source: string };
}

interface Module {
  code: string;
  imports: string[];
  problem?: CompileProblem;
}

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  inlineSourceMap: true,
  inlineSources: true,
};

/** The file of `sources` that an import names, if any. */
function resolve(specifier: string, importer: string, sources: Sources): string | undefined {
  if (!/^\.\.?(\/|$)/.test(specifier)) return undefined;
  const target = path.posix.join("/src", path.posix.dirname(importer), specifier);
  const stem = target.replace(/\.[jt]s$/, "");
  return [`${stem}.ts`, path.posix.join(target, "index.ts")]
    .map((candidate) => path.posix.relative("/src", candidate))
    .find((name) => sources.has(name));
}

/** Passes each import that is left after compiling through `rewrite`. */
function rewritingImports(
  rewrite: (specifier: ts.StringLiteral) => string,
): ts.TransformerFactory<ts.SourceFile> {
  return (context) => (file) => {
    const visitPart: ts.Visitor = (node) =>
      ts.isStringLiteral(node) ? context.factory.createStringLiteral(rewrite(node)) : node;
    const visitStatement: ts.Visitor = (node) =>
      ts.isImportDeclaration(node) || ts.isExportDeclaration(node)
        ? ts.visitEachChild(node, visitPart, context)
        : node;
    return ts.visitEachChild(file, visitStatement, context);
  };
}

function compile(file: string, text: string, sources: Sources, folder: string): Module {
  const imports: string[] = [];
  const problems: CompileProblem[] = [];
  const problemAt = (offset: number, message: string): CompileProblem => {
    const line = text.slice(0, offset).split("\n").length;
    return { message, place: { file, line, source: text.split("\n")[line - 1].trim() } };
  };
  // One URL for each file, or the browser would run it once for each way to spell its name.
  const toUrl = (specifier: ts.StringLiteral): string => {
    const target = resolve(specifier.text, file, sources);
    if (target) imports.push(target);
    else problems.push(problemAt(specifier.end, `There is no "${specifier.text}" in src/.`));
    return folder + (target ?? "").split("/").map(encodeURIComponent).join("/");
  };
  try {
    const { outputText, diagnostics: [error] = [] } = ts.transpileModule(text, {
      fileName: path.posix.basename(file),
      compilerOptions: OPTIONS,
      reportDiagnostics: true,
      transformers: { after: [rewritingImports(toUrl)] },
    });
    const problem = error
      ? problemAt(error.start ?? 0, ts.flattenDiagnosticMessageText(error.messageText, " "))
      : problems[0];
    return { code: outputText, imports, problem };
  } catch {
    // The compiler runs out of stack on code that is nested thousands deep.
    return { code: "", imports: [], problem: { message: `${file} could not be compiled.` } };
  }
}

/**
 * Compiles an assignment's src/. A file that does not compile is left out, so importing it fails
 * and the page asks why. The answer names a file that one of the `entries` needs.
 */
export function compileModules(assignment: string, sources: Sources, entries: string[]): Site {
  const folder = `/${assignment}/src/`;
  const site: Site = new Map();
  const problems: CompileProblem[] = [];
  const needed = new Set(entries);
  for (const file of needed) {
    const { code, imports, problem } = compile(file, sources.get(file) ?? "", sources, folder);
    if (problem) problems.push(problem);
    else site.set(folder + file, code);
    imports.forEach((name) => needed.add(name));
  }
  return site.set(`/${assignment}/compile-problem.json`, JSON.stringify(problems[0] ?? null));
}
