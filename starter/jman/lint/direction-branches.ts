// Finds the branches that stand for one direction each, however the choice is written.
import type { SourceCode } from "eslint";
import { descendants, nameOf, origins, type Child, type Node } from "../../kit/lint/syntax";

export interface Branch {
  /** Where to report it. */
  node: Node;
  /** What decides that it runs. */
  tests: Child[];
  /** The code that belongs to this branch alone. */
  code: Child[];
}

/** The branches that a node opens, whatever they depend on. */
export function branchesOf(node: Node): Branch[] {
  if (node.type === "IfStatement" || node.type === "ConditionalExpression") {
    const { test, consequent, alternate } = node;
    const first = { node, tests: [test], code: [test, consequent] };
    if (!alternate || alternate.type === node.type) return [first];
    return [first, { node: alternate as Node, tests: [test], code: [alternate] }];
  }
  if (node.type === "SwitchStatement") {
    const tests = [node.discriminant, ...node.cases.flatMap(({ test }) => test ?? [])];
    return node.cases.map((one) => ({ node: one as Node, tests, code: one.consequent }));
  }
  return node.type === "Property" ? [{ node, tests: [node.key], code: [node.value] }] : [];
}

function namesDirection(node: Node): boolean {
  if (node.type === "Literal") return /^(up|down|left|right)$/i.test(String(node.value));
  return node.type === "MemberExpression" && /^(Up|Down|Left|Right)$/.test(nameOf(node) ?? "");
}

function isCallOf(node: Node, name: RegExp): boolean {
  return node.type === "CallExpression" && name.test(nameOf(node.callee) ?? "");
}

function isOneAway(node: Node): boolean {
  if (node.type !== "BinaryExpression" || !["+", "-"].includes(node.operator)) return false;
  return node.right.type === "Literal" && node.right.value === 1;
}

/**
 * Whether a branch is chosen by a direction. A number is taken for one only if it was drawn at
 * random, or if one of the branch's `calls` is about a neighboring square.
 */
export function isForDirection(source: SourceCode, { tests }: Branch, calls: Node[]): boolean {
  const all = tests.flatMap((test) => descendants(source, test));
  // What a call is handed, as in `isEmpty(x + DX[draw], y)`, does not choose the branch.
  const handed = new Set(
    all
      .flatMap((node) => (node.type === "CallExpression" ? node.arguments : []))
      .flatMap((argument) => descendants(source, argument)),
  );
  const parts = all.filter((node) => !handed.has(node));
  if (parts.some(namesDirection)) return true;
  const values = parts.flatMap((part) => origins(source, part));
  if (values.some((value) => isCallOf(value, /^get(Type|Color)$/))) return false;
  if (!values.some((node) => node.type === "Literal" && typeof node.value === "number")) {
    return false;
  }
  return (
    values.some((value) => isCallOf(value, /^rand(om)?$/)) ||
    calls.some((call) => descendants(source, call).some(isOneAway))
  );
}
