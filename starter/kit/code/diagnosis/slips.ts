// Code that compiles, but is almost never what was meant. To add a slip, add a row to SLIPS.
import ts from "typescript";
import { nodesIn } from "../compile/program";
import { isMethod, isOperation, lacksParentheses } from "./expressions";

const { SyntaxKind: Kind } = ts;

function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (isOperation(parent, Kind.AmpersandAmpersandToken, Kind.BarBarToken))
    return isCondition(parent);
  return (
    (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) &&
    parent.expression === node
  );
}

/** Whether a value is dropped, negated or made into text, none of which is of use with a method. */
function needsResult({ parent }: ts.Node): boolean {
  return (
    ts.isExpressionStatement(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isPrefixUnaryExpression(parent) ||
    isOperation(parent, Kind.PlusToken)
  );
}

function endsFlow(statement: ts.Statement | undefined): boolean {
  if (!statement) return false;
  if (ts.isBlock(statement)) return endsFlow(statement.statements.at(-1));
  if (ts.isIfStatement(statement))
    return endsFlow(statement.thenStatement) && endsFlow(statement.elseStatement);
  return !ts.isExpressionStatement(statement) && !ts.isVariableStatement(statement);
}

type Slip = (node: ts.Node, checker: ts.TypeChecker) => string | false;

const SLIPS: Slip[] = [
  (node) =>
    isOperation(node, Kind.EqualsToken) &&
    isCondition(node) &&
    "One = assigns a value, so this condition changes what it should test. Compare with ===.",
  (node, checker) => needsResult(node) && isMethod(node, checker) && lacksParentheses(node),
  (node) =>
    isOperation(node, Kind.EqualsToken) &&
    node.left.getText() === node.right.getText() &&
    `This assigns ${node.left.getText()} to itself. To store a parameter in a field, write this.name = name.`,
  (node) =>
    isOperation(node, Kind.EqualsToken) &&
    node.right.getText() === `this.${node.left.getText()}` &&
    !!ts.findAncestor(node, ts.isConstructorDeclaration) &&
    `This assignment is the wrong way around. Write ${node.right.getText()} = ${node.left.getText()}.`,
  (node) =>
    ts.isExpressionStatement(node) &&
    isOperation(
      node.expression,
      Kind.EqualsEqualsToken,
      Kind.EqualsEqualsEqualsToken,
      Kind.PlusToken,
      Kind.MinusToken,
    ) &&
    "This line works out a value and drops it. To change something, use =, += or -=.",
  (node) =>
    isOperation(node, Kind.EqualsToken) &&
    /^=[+-] /.test(node.getText().slice(node.operatorToken.getStart() - node.getStart())) &&
    "=+ and =- only assign. To add or subtract, write += or -=.",
  (node) =>
    isOperation(node, Kind.EqualsToken) &&
    ts.isPostfixUnaryExpression(node.right) &&
    node.right.operand.getText() === node.left.getText() &&
    `This stores the old value again. Write ${node.right.getText()} alone.`,
  (node) =>
    ts.isStringLiteral(node) &&
    /\$\{.+\}/.test(node.text) &&
    "${...} works only between backticks (`), not between quotes.",
  (node) =>
    ts.isCaseClause(node) &&
    node.statements.length > 0 &&
    node !== node.parent.clauses.at(-1) &&
    !endsFlow(node.statements.at(-1)) &&
    !/falls? ?through/i.test(node.parent.getText()) &&
    "This case has no break, so it runs on into the next one.",
  (node, checker) =>
    isOperation(node, Kind.BarBarToken) &&
    isCondition(node) &&
    !(checker.getTypeAtLocation(node.right).flags & ts.TypeFlags.BooleanLike) &&
    (ts.isLiteralExpression(node.right) || /^[A-Z]\w*\.[A-Z]\w*$/.test(node.right.getText())) &&
    "Each side of || needs a whole comparison: a === b || a === c.",
  (node) =>
    (ts.isWhileStatement(node) || ts.isForStatement(node)) &&
    ts.isEmptyStatement(node.statement) &&
    "The ; after this loop's ( ) is its whole body. Delete the ;.",
  (node) =>
    ts.isReturnStatement(node) &&
    !!node.expression &&
    ts.isMethodDeclaration(node.parent.parent) &&
    node.expression.getText() === `this.${node.parent.parent.name.getText()}()` &&
    "This method calls itself without end. Return the field.",
  (node) =>
    ts.isMethodDeclaration(node) &&
    ts.isClassDeclaration(node.parent) &&
    (node.name.getText() === node.parent.name?.text || node.name.getText() === "__init__") &&
    "A constructor is named `constructor`, and not as in Java or Python.",
];

/** Each slip in a file, with the code that it is in. */
export function slipsIn(
  tree: ts.SourceFile,
  checker: ts.TypeChecker,
): { at: ts.Node; text: string }[] {
  const found: { at: ts.Node; text: string }[] = [];
  for (const node of nodesIn(tree).slice(1)) {
    for (const slip of SLIPS) {
      const text = slip(node, checker);
      if (text) found.push({ at: node, text });
    }
  }
  return found;
}
