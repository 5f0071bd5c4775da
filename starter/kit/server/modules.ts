// Turns src/ into modules for the browser. It works on text alone, so nothing that the code says
// can make it open a file.
import path from "node:path";
import ts from "typescript";
import { readCode } from "../code/compile/code";
import { resolveImport } from "../code/compile/resolve";
import type { Sources, Starter } from "../code/compile/starter";
import { guardLoops } from "../code/loop-guard";
import type { Report } from "../shell/problem";
import type { Site } from "./respond";

const MAX_MISTAKES = 50;
/** Editors add an import of Node's console unasked. It is a type error, but runs. */
const CONSOLE =
  "export default console; export const { log, error, warn, info, debug, assert, dir, table, trace, count, time, clear, group } = console;";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  inlineSourceMap: true,
  inlineSources: true,
};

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

/** Undefined for a file that does not compile. Importing it fails, and the page asks why. */
function compile(file: string, sources: Sources, folder: string): string | undefined {
  // One URL for each file, or the browser would run it once for each way to spell its name.
  const toUrl = ({ text }: ts.StringLiteral): string => {
    if (/^(node:)?console$/.test(text)) return `${folder}console.js`;
    const target = resolveImport(text, file, [...sources.keys()], new Map())?.file ?? "";
    return `${folder}src/${target.split("/").map(encodeURIComponent).join("/")}`;
  };
  if (file.endsWith(".d.ts")) return "";
  try {
    const { outputText, diagnostics = [] } = ts.transpileModule(sources.get(file) ?? "", {
      fileName: path.posix.basename(file),
      compilerOptions: OPTIONS,
      reportDiagnostics: true,
      transformers: { before: [guardLoops], after: [rewritingImports(toUrl)] },
    });
    return diagnostics.length === 0 ? outputText : undefined;
  } catch {
    // The compiler runs out of stack on code that is nested thousands deep.
    return undefined;
  }
}

function reportOn(starter: Starter, own: Sources): Report {
  const { diagnoses, sources } = readCode(starter, own);
  const linesOf = (text = ""): string[] => text.split("\n").map((line) => line.trim());
  const givenLinesOf = (file: string): number[] => {
    const given = new Set(linesOf(starter.sources.get(file)));
    return linesOf(sources.get(file)).flatMap((line, index) => (given.has(line) ? index + 1 : []));
  };
  return {
    mistakes: diagnoses.slice(0, MAX_MISTAKES).map(({ file, line = 1, text, stopsLoading }) => ({
      file,
      line,
      text,
      stopsLoading,
      source: sources.get(file)?.split("\n")[line - 1]?.trim(),
    })),
    givenLines: Object.fromEntries(
      [...starter.sources.keys()].map((file) => [file, givenLinesOf(file)]),
    ),
  };
}

/** The files that an assignment's page needs of the code. Each is made when it is first asked for. */
export function modulesOf(starter: Starter, own: Sources): Site {
  const folder = `/${starter.assignment.name}/`;
  const sources = new Map([...starter.sources, ...own]);
  const site: Site = new Map(
    [...sources.keys()].map((file) => [
      `${folder}src/${file}`,
      () => compile(file, sources, folder),
    ]),
  );
  return site
    .set(`${folder}console.js`, CONSOLE)
    .set(`${folder}diagnosis.json`, () => JSON.stringify(reportOn(starter, own)));
}
