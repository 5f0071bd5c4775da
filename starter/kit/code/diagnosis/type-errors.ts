// What the compiler's errors mean in a beginner's code. One error has many possible causes, so a row
// of causes/ gives advice only where the code leaves no doubt. Any other keeps the compiler's words.
import ts from "typescript";
import type { CompilerError } from "../compile/check";
import { CLASS_CAUSES } from "./causes/classes";
import { IMPORT_CAUSES } from "./causes/imports";
import { NAME_CAUSES } from "./causes/names";
import { placed, type Placed, type Site } from "./causes/site";
import { VALUE_CAUSES } from "./causes/values";

/** The first row that has an answer is used. */
const CAUSES = [...NAME_CAUSES, ...IMPORT_CAUSES, ...CLASS_CAUSES, ...VALUE_CAUSES];

function nodeAt(node: ts.Node, position: number): ts.Node {
  const holds = (child: ts.Node): boolean => child.getStart() <= position && position < child.end;
  return ts.forEachChild(node, (child) => holds(child) && nodeAt(child, position)) || node;
}

export function explainTypeError(
  error: CompilerError,
  tree: ts.SourceFile,
  program: ts.Program,
): Placed {
  const node = nodeAt(tree, error.start ?? 0);
  const site: Site = {
    ...error,
    node,
    name: node.getText().slice(0, 80),
    quoted: [...error.text.matchAll(/'(.+?)'(?!\w)/g)].map(([, words]) => words),
    checker: program.getTypeChecker(),
    declared: program
      .getSourceFiles()
      .flatMap((file) => (file.isDeclarationFile ? [] : [...file.statements]))
      .flatMap((one): readonly ts.Node[] =>
        ts.isVariableStatement(one) ? one.declarationList.declarations : [one],
      ) as ts.NamedDeclaration[],
  };
  for (const [codes, explain] of CAUSES) {
    const cause = codes.includes(error.code ?? 0) && explain(site);
    if (cause) return placed(cause, node);
  }
  return { text: error.text, at: node };
}
