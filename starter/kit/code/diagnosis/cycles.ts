// Finds a file that imports its own subclass, and whether the game can load in spite of that.
import ts from "typescript";
import type { Checked } from "../compile/check";

interface Cycle {
  at: ts.Node;
  text: string;
  stopsLoading: boolean;
}

/** An import that is only used for types is gone when the code runs. */
function isUsedAsValue(declaration: ts.Node): boolean {
  if (ts.isLiteralTypeNode(declaration)) return false;
  if (!ts.isImportDeclaration(declaration) || !declaration.importClause) return true;
  const names = new Set(declaration.importClause.getText().match(/[\w$]+/g));
  const uses = (node: ts.Node): boolean => {
    if (
      ts.isImportDeclaration(node) ||
      (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node))
    )
      return false;
    if (ts.isPropertyAccessExpression(node)) return uses(node.expression);
    return ts.isIdentifier(node) ? names.has(node.text) : !!ts.forEachChild(node, uses);
  };
  return (
    declaration.importClause.phaseModifier !== ts.SyntaxKind.TypeKeyword &&
    uses(declaration.getSourceFile())
  );
}

/** @param pageImports - the files that the page imports, in its order */
export function cyclesIn(
  trees: ReadonlyMap<string, ts.SourceFile>,
  { imports }: Checked,
  pageImports: string[],
): Cycle[] {
  const edgesOf = (file: string): { at: ts.Node; to: string }[] =>
    [...(imports.get(file) ?? [])]
      .filter(([{ parent }]) => isUsedAsValue(parent))
      .map(([{ parent }, target]) => ({ at: parent, to: target.file }));
  const edges = new Map([...trees.keys()].map((file) => [file, edgesOf(file)]));
  const reach = (from: string, seen = new Set<string>(), order: string[] = []): string[] => {
    if (seen.has(from)) return order;
    seen.add(from);
    for (const { to } of edges.get(from) ?? []) reach(to, seen, order);
    order.push(from);
    return order;
  };
  const seen = new Set<string>();
  const runOrder = pageImports.flatMap((file) => reach(file, seen));

  return [...trees].flatMap(([file, tree]) =>
    tree.statements.filter(ts.isClassDeclaration).flatMap((subclass) => {
      const base =
        subclass.heritageClauses
          ?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
          ?.types[0]?.expression.getText() ?? "";
      const home = edges.get(file)?.find(({ at }) =>
        at
          .getText()
          .split(/\bfrom\b/)[0]
          .match(/[\w$]+/g)
          ?.includes(base),
      )?.to;
      if (home === undefined) return [];
      const back = edges.get(home)?.find(({ to }) => reach(to).includes(file));
      if (!back) return [];
      const stopsLoading =
        runOrder.includes(file) && runOrder.indexOf(file) < runOrder.indexOf(home);
      const through = back.to === file ? "" : `, which leads to ${file}`;
      const effect = stopsLoading
        ? "so the game cannot load"
        : "so this works only while the files happen to load in the right order";
      const text = `This is an import cycle: ${home} imports ${back.to}${through}, and that file needs ${base} first, to extend it. The files import each other, ${effect}. Delete this import, and do without the subclass here.`;
      return { at: back.at, text, stopsLoading };
    }),
  );
}
