// Tells which calls are about the same square, however the way to each square is chosen.
import type { SourceCode } from "eslint";
import {
  descendants,
  nameOf,
  variableOf,
  type SyntaxChild,
  type Node,
} from "../../kit/lint/syntax";

const BRANCHES = ["BlockStatement", "SwitchCase", "IfStatement", "Program"];

export function contains(outer: SyntaxChild, inner: SyntaxChild): boolean {
  const [from, to] = (outer as Node).range ?? [0, 0];
  const [start, end] = (inner as Node).range ?? [0, 0];
  return from <= start && end <= to;
}

/** The text of a node that picks a direction: an offset, a number, a word, or a named constant. */
function fixedPart(source: SourceCode, node: Node): string | undefined {
  const sign = node.parent && "operator" in node.parent ? node.parent.operator : "";
  if (node.type === "UpdateExpression") return node.operator;
  if (node.type === "Literal") return `${sign}${node.raw}`;
  const name = node.type === "Identifier" ? node.name : "";
  const isOwner = node.parent?.type === "MemberExpression" && node.parent.object === node;
  return /^[A-Z]/.test(name) && !isOwner ? `${sign}${source.getText(node)}` : undefined;
}

/** The assignments to a variable that are sure to have run before `use`. */
function writesBefore(source: SourceCode, variable: Node, use: Node): SyntaxChild[] {
  return (variableOf(source, variable)?.references ?? []).flatMap((reference) => {
    const target = reference.identifier as Node;
    if (!reference.isWrite() || (target.range?.[0] ?? 0) > (use.range?.[0] ?? 0)) return [];
    const branch = source.getAncestors(target).findLast(({ type }) => BRANCHES.includes(type));
    return branch && contains(branch, use) ? (reference.writeExpr ?? (target.parent as Node)) : [];
  });
}

/**
 * Collects what picks the square in these arguments of a call, such as "- 1" in `y - 1`.
 * It is "" for a square that is only handed in.
 */
export function squareOf(source: SourceCode, call: Node, args: SyntaxChild[]): string {
  const parts = args.map((argument) => {
    const nodes = new Set(descendants(source, argument));
    for (const node of nodes) {
      if (nameOf(node) === "gui") continue;
      const writes = writesBefore(source, node, call);
      for (const below of writes.flatMap((write) => descendants(source, write))) nodes.add(below);
    }
    return [...new Set([...nodes].flatMap((node) => fixedPart(source, node) ?? []))]
      .sort()
      .join(" ");
  });
  return parts.some(Boolean) ? parts.join(",") : "";
}
