// Tests and descriptions of an expression, for slips.ts and type-errors.ts.
import ts from "typescript";

export const isOperation = (
  node: ts.Node,
  ...operators: ts.SyntaxKind[]
): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && operators.includes(node.operatorToken.kind);

export function isAssignedTo(node: ts.Node): boolean {
  return isOperation(node.parent, ts.SyntaxKind.EqualsToken) && node.parent.left === node;
}

export function isCalled(node: ts.Node): boolean {
  return ts.isCallExpression(node.parent) && node.parent.expression === node;
}

export function isMethod(node: ts.Node, checker: ts.TypeChecker): boolean {
  return (
    ts.isPropertyAccessExpression(node) &&
    !!((checker.getSymbolAtLocation(node)?.flags ?? 0) & ts.SymbolFlags.Method)
  );
}

export function lacksParentheses(method: ts.Node): string {
  return `${method.getText()} is a method, and is named here without the () that would call it. Write ${method.getText()}().`;
}
