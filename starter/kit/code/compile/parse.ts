import ts from "typescript";
import type { Finding } from "../findings";
import { attempt, resetParser } from "./budget";
import { createProgram, findingOf, virtualPath } from "./program";

/** Far above real code, and low enough for whatever walks a tree by recursion. */
const MAX_DEPTH = 400;

export const TOO_COMPLEX = "This file is too deeply nested or too complex for the compiler.";

function isTooDeep(node: ts.Node, depth = 0): boolean {
  return (
    depth > MAX_DEPTH || (ts.forEachChild(node, (child) => isTooDeep(child, depth + 1)) ?? false)
  );
}

function createTree(file: string, text: string, withJsDoc: boolean): ts.SourceFile {
  return ts.createSourceFile(virtualPath(file), text, {
    languageVersion: ts.ScriptTarget.ES2022,
    jsDocParsingMode: withJsDoc
      ? ts.JSDocParsingMode.ParseAll
      : ts.JSDocParsingMode.ParseForTypeErrors,
    // What `moduleDetection: "force"` does when the compiler reads a file itself.
    setExternalModuleIndicator: (tree) => {
      const isModule =
        !tree.isDeclarationFile ||
        tree.statements.some((node) => ts.isImportDeclaration(node) || isExport(node));
      Object.assign(tree, { externalModuleIndicator: isModule || undefined });
    },
  });
}

function isExport(node: ts.Statement): boolean {
  if (ts.isExportDeclaration(node) || ts.isExportAssignment(node)) return true;
  const modifiers = ts.canHaveModifiers(node) ? ts.getModifiers(node) : undefined;
  return modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? false;
}

/** Any program can list the syntax errors of any tree, so this empty one is reused. */
let emptyProgram: ts.Program | undefined;

/**
 * The syntax tree of a file, or its first syntax error. Later ones mostly follow from the first.
 * @param withJsDoc - puts all doc comments in the tree, not only those that tsc reads. TypeDoc needs none
 */
export function parse(
  file: string,
  text: string,
  withJsDoc = false,
): { tree: ts.SourceFile } | { fault: Finding } {
  const tree = attempt(() => createTree(file, text, withJsDoc));
  if (!tree) resetParser();
  if (!tree || isTooDeep(tree)) return { fault: { file, text: TOO_COMPLEX } };
  emptyProgram ??= createProgram([], { noLib: true });
  const [error] = emptyProgram.getSyntacticDiagnostics(tree);
  return error ? { fault: findingOf(tree, error) } : { tree };
}
