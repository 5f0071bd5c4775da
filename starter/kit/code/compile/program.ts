import ts from "typescript";
import type { Finding, Place } from "../findings";

const ROOT = "/src/";

/** The compiler's name for a file of the submission. No such file exists on the host. */
export function virtualPath(file: string): string {
  return ROOT + file;
}

/** The path below `src/` of a file of the submission. */
export function fileOf(tree: ts.SourceFile): string {
  return tree.fileName.slice(ROOT.length);
}

/** The line, counted from 1, of a position in a file. */
export function lineAt(tree: ts.SourceFile, position: number): number {
  return tree.getLineAndCharacterOfPosition(position).line + 1;
}

/** Where a node starts. */
export function placeOf(node: ts.Node): Place {
  const tree = node.getSourceFile();
  return { file: fileOf(tree), line: lineAt(tree, node.getStart()) };
}

/** A node and everything below it, in the order of the text. */
export function nodesIn(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

/** A compiler error in the student's terms. */
export function findingOf(tree: ts.SourceFile, error: ts.Diagnostic): Finding {
  const text = ts.flattenDiagnosticMessageText(error.messageText, " ").replace(/\s+/g, " ");
  return {
    file: fileOf(tree),
    line: lineAt(tree, error.start ?? 0),
    text: text.replaceAll(`"${ROOT}`, '"./'),
  };
}

/**
 * A program of exactly these trees, on a host with no file system.
 * @param resolve - gives the file that an import leads to; without it, none leads anywhere
 */
export function createProgram(
  trees: readonly ts.SourceFile[],
  options: ts.CompilerOptions,
  resolve?: (specifier: ts.StringLiteralLike, from: ts.SourceFile) => string | undefined,
): ts.Program {
  const byName = new Map(trees.map((tree) => [tree.fileName, tree]));
  return ts.createProgram([...byName.keys()], options, {
    getSourceFile: (name) => byName.get(name),
    fileExists: (name) => byName.has(name),
    readFile: () => undefined,
    writeFile: () => {},
    getDefaultLibFileName: () => "/lib.d.ts",
    getCurrentDirectory: () => ROOT,
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    resolveModuleNameLiterals: (specifiers, _name, _redirect, _options, from) =>
      specifiers.map((specifier) => {
        const file = resolve?.(specifier, from);
        if (file === undefined) return { resolvedModule: undefined };
        const extension = file.endsWith(".d.ts") ? ts.Extension.Dts : ts.Extension.Ts;
        return { resolvedModule: { resolvedFileName: virtualPath(file), extension } };
      }),
  });
}
