// What several rules need to know about a syntax tree.
import type { Rule, Scope, SourceCode } from "eslint";

/** Any node of the tree, or the one of a given type. */
export type Node<Type = Rule.Node["type"]> = Extract<Rule.Node, { type: Type }>;

/** A node as ESLint types it where it is a child. The same object is also a {@link Node}. */
export type SyntaxChild = { type: string };

const WRAPPERS = ["ChainExpression", "TSAsExpression", "TSNonNullExpression", "TSTypeAssertion"];

/** An expression without the `!`, `?.` or `as` around it. */
export function bare(node: SyntaxChild): Node {
  const isWrapped = WRAPPERS.includes(node.type) && "expression" in node;
  return isWrapped ? bare(node.expression as SyntaxChild) : (node as Node);
}

/** "b" for each of `b`, `a.b` and `a.#b`. */
export function nameOf(child: SyntaxChild): string | undefined {
  const node = bare(child);
  if (node.type === "MemberExpression") return node.computed ? undefined : nameOf(node.property);
  return "name" in node ? node.name : undefined;
}

/** A node and everything below it. */
export function descendants(source: SourceCode, root: SyntaxChild): Node[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const key of source.visitorKeys[node.type] ?? []) {
      const children = [
        Reflect.get(node, key) as SyntaxChild | null | (SyntaxChild | null)[],
      ].flat();
      for (const child of children) if (child) nodes.push(child);
    }
  }
  return nodes as Node[];
}

/** The variable or parameter that an identifier stands for. */
export function variableOf(source: SourceCode, node: Node): Scope.Variable | undefined {
  if (node.type !== "Identifier") return undefined;
  for (let scope: Scope.Scope | null = source.getScope(node); scope; scope = scope.upper) {
    const variable = scope.set.get(node.name);
    if (variable) return variable;
  }
  return undefined;
}

/** An expression and, if it is a variable, every value that reaches it through assignments. */
export function origins(source: SourceCode, start: SyntaxChild): Node[] {
  const found = new Set([bare(start)]);
  for (const node of found) {
    for (const { writeExpr } of variableOf(source, node)?.references ?? []) {
      if (writeExpr) found.add(bare(writeExpr));
    }
  }
  return [...found];
}
