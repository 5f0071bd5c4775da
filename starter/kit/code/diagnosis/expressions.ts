// Questions about a piece of code, which the slips and the compiler's errors share.
import ts from "typescript";
import { hasModifier } from "../compile/classes";
import { nodesIn } from "../compile/program";

const { SyntaxKind: Kind } = ts;

export const isOperation = (
  node: ts.Node,
  ...operators: ts.SyntaxKind[]
): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && operators.includes(node.operatorToken.kind);

export const hasSign = (node: ts.Node, sign: RegExp): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && sign.test(node.operatorToken.getText());
export const EQUALITY = /^[=!]==?$/;

export const isStatic = (node: ts.Declaration): boolean =>
  hasModifier(node, ts.ModifierFlags.Static);

export const isCalled = (node: ts.Node): boolean =>
  ts.isCallExpression(node.parent) && node.parent.expression === node;

export const isOnThis = (node: ts.Node): node is ts.PropertyAccessExpression =>
  ts.isPropertyAccessExpression(node) && node.expression.kind === Kind.ThisKeyword;

export const isSuperCall = (node: ts.Node): node is ts.CallExpression =>
  ts.isCallExpression(node) && node.expression.kind === Kind.SuperKeyword;

/** Whether `=`, `+=`, `++` or the like gives this code a new value. */
export function isChanged(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return [Kind.PlusPlusToken, Kind.MinusMinusToken].includes(parent.operator);
  const kind =
    ts.isBinaryExpression(parent) && parent.left === node ? parent.operatorToken.kind : 0;
  return kind >= Kind.FirstAssignment && kind <= Kind.LastAssignment;
}

/** Each `target = ...` below a node. */
export function assignmentsTo(target: string, root: ts.Node | undefined): ts.BinaryExpression[] {
  return (root ? nodesIn(root) : [])
    .filter((node) => isOperation(node, Kind.EqualsToken))
    .filter(({ left }) => left.getText() === target);
}

/** What a name stands for, even if another file declares it. */
export function declarationOf(node: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  const symbol = checker.getSymbolAtLocation(node);
  const isImport = symbol && symbol.flags & ts.SymbolFlags.Alias;
  return (isImport ? checker.getAliasedSymbol(symbol) : symbol)?.declarations?.[0];
}
