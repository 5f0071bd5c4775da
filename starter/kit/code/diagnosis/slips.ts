// Code that compiles, but is almost never what was meant. To add a slip, add a row to SLIPS.
import ts from "typescript";
import { nodesIn, placeOf } from "../compile/program";
import { placed, root, type Answer, type Placed } from "./causes/site";
import { assignmentsTo, declarationOf, isCalled, isChanged } from "./expressions";
import { EQUALITY, hasSign, isOnThis, isOperation, isStatic, isSuperCall } from "./expressions";

const { SyntaxKind: Kind } = ts;
const LOGIC = [Kind.AmpersandAmpersandToken, Kind.BarBarToken];
const ORDER = /^[<>]=?$/;

type Slip = (node: ts.Node, checker: ts.TypeChecker) => Answer;

function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (isOperation(parent, ...LOGIC)) return isCondition(parent);
  return (
    (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) &&
    parent.expression === node
  );
}

function endsFlow(statement: ts.Statement | undefined): boolean {
  if (!statement) return false;
  if (ts.isBlock(statement)) return endsFlow(statement.statements.at(-1));
  if (ts.isIfStatement(statement))
    return endsFlow(statement.thenStatement) && endsFlow(statement.elseStatement);
  return !ts.isExpressionStatement(statement) && !ts.isVariableStatement(statement);
}

/** Whether a place has no use for a method itself, as it would for a callback. */
function needsResult(node: ts.PropertyAccessExpression, checker: ts.TypeChecker): boolean {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent)) return !(parent.name.text in Function.prototype);
  if (ts.isVariableDeclaration(parent) && !parent.type)
    return /^(?:get|is|has)[A-Z]/.test(node.name.text);
  if (ts.isBinaryExpression(parent) && !isOperation(parent, Kind.EqualsToken))
    return isCondition(node) || !isOperation(parent, ...LOGIC, Kind.QuestionQuestionToken);
  const wanted = checker.getContextualType(node);
  return (
    isCondition(node) ||
    [ts.isExpressionStatement, ts.isTemplateSpan, ts.isPrefixUnaryExpression].some((is) =>
      is(parent),
    ) ||
    (!!wanted && !checker.isTypeAssignableTo(checker.getTypeAtLocation(node), wanted))
  );
}

const uncalledMethod: Slip = (node, checker) => {
  if (!ts.isPropertyAccessExpression(node) || isCalled(node)) return false;
  const method = declarationOf(node, checker);
  if (!method || !(ts.isMethodDeclaration(method) || ts.isMethodSignature(method))) return false;
  const [name, tree] = [node.getText(), node.getSourceFile()];
  const isField = (one: ts.Node): boolean =>
    ts.isPropertyDeclaration(one) && one.name.getText() === node.name.text;
  const isRebound = isChanged(node) && /\.bind\(|=>/.test(node.parent.getText());
  if (isRebound || ts.forEachChild(method.parent, isField)) return false;
  if (isChanged(node))
    return root(
      `${name} is a method, so it cannot be given a value. A method is called with ( ), and a field needs a name that no method has.`,
    );
  if (!needsResult(node, checker) || assignmentsTo(name, tree).length > 0) return false;
  if (isOnThis(node) && ts.findAncestor(node, ts.isClassElement) === method)
    return `${name} is this method itself, and not a field.`;
  return `${name} is a method, and is named here without the () that would call it. Write ${name}(${method.parameters.length > 0 ? "..." : ""}).`;
};

/** `a === X || Y`, and `a === (X || Y)`. */
const halfComparison: Slip = (node, checker) => {
  if (!isOperation(node, ...LOGIC)) return false;
  const { left, right, parent } = node;
  const constant = ts.isPropertyAccessExpression(right) && declarationOf(right, checker);
  const isFixed = constant && (ts.isEnumMember(constant) || isStatic(constant));
  const value = isFixed ? (constant as ts.EnumMember).initializer : right;
  const before = isOperation(left, ...LOGIC) ? left.right : left;
  if (!value || !(ts.isStringLiteral(value) || ts.isNumericLiteral(value))) return false;
  const isCompared = ts.isParenthesizedExpression(parent) && hasSign(parent.parent, EQUALITY);
  if (ts.isCaseClause(parent)) return "A case takes one value. Write one case under another.";
  const sign = node.operatorToken.getText();
  const remedy = `Each side of ${sign} needs a whole comparison: a ${sign === "||" ? "=== b || a ===" : "!== b && a !=="} c.`;
  if (isCompared && /^(?:[A-Z"']|\d)/.test(left.getText())) return remedy;
  const truth = /^0?$/.test(value.text) ? "false" : "true";
  const isTest = sign === "||" || isCondition(node);
  return (
    hasSign(before, EQUALITY) && isTest && `${right.getText()} alone is always ${truth}. ${remedy}`
  );
};

/** A static field, or a variable outside the class, that holds what each object should have. */
const sharedField: Slip = (node, checker) => {
  const isInside = ts.isPropertyDeclaration(node) && isStatic(node);
  const isOutside = ts.isVariableDeclaration(node) && ts.isSourceFile(node.parent.parent.parent);
  if (!isInside && !(isOutside && !(node.parent.flags & ts.NodeFlags.Const))) return false;
  const name = node.name.getText();
  const uses = nodesIn(node.getSourceFile()).filter((one) => {
    const used = ts.isPropertyAccessExpression(one) ? one.name : one;
    const member =
      ts.isIdentifier(used) && used.text === name && ts.findAncestor(one, ts.isClassElement);
    if (!member || isStatic(member)) return false;
    return isOnThis(one) ? member.parent === node.parent : declarationOf(one, checker) === node;
  });
  // A count of all objects is static on purpose. A getter's result or a constructor's argument is not.
  const isPerObject = ({ parent }: ts.Node): boolean =>
    ts.isReturnStatement(parent)
      ? ts.isBlock(parent.parent) && parent.parent.statements.length === 1
      : isOperation(parent, Kind.EqualsToken) &&
        declarationOf(parent.right, checker)?.parent?.kind === Kind.Constructor;
  const [where, remedy] = isInside
    ? ["static", "Delete `static`"]
    : ["outside the class", "Make it a field"];
  return (
    uses.some(isChanged) &&
    uses.some((use) => isOnThis(use) || isPerObject(use)) &&
    root(
      `${name} is ${where}, so all objects share one ${name}. ${remedy}, and write this.${name}, so that each has its own.`,
    )
  );
};

function alwaysCallsSuper(node: ts.Statement | undefined): boolean {
  if (!node || ts.isThrowStatement(node)) return !!node;
  if (ts.isBlock(node)) return node.statements.some(alwaysCallsSuper);
  return ts.isIfStatement(node)
    ? alwaysCallsSuper(node.thenStatement) && alwaysCallsSuper(node.elseStatement)
    : nodesIn(node).some(isSuperCall);
}

const misnamedMethod: Slip = (node) => {
  if (!ts.isMethodDeclaration(node) || !ts.isClassDeclaration(node.parent)) return false;
  const name = node.name.getText();
  if (name !== "toString" && /^(?:to_?string|__str__)$/i.test(name))
    return `The method that describes an object is named toString, not ${name}.`;
  const isMeant = /^con\w*[oe]r$/i.test(name) || nodesIn(node).some(isSuperCall);
  const isOnly = isMeant && !node.parent.members.some(ts.isConstructorDeclaration);
  return (
    (isOnly || name === node.parent.name?.text || name === "__init__") &&
    root(`A constructor is named \`constructor\`, not ${name}.`)
  );
};

/** The same lines that the lint rule reports, which a failing test would not lead to. */
const unreachable: Slip = (node) => {
  if (!ts.isReturnStatement(node) || !ts.isBlock(node.parent)) return false;
  const { statements } = node.parent;
  const at = statements
    .slice(statements.indexOf(node) + 1)
    .find((one) => !ts.isEmptyStatement(one));
  const text = `This line never runs, because the \`return\` on line ${placeOf(node).line} ends the method first.`;
  if (!at || ts.isBreakStatement(at) || ts.isDeclarationStatement(at)) return false;
  // A stub's constant below the student's own `return` makes no test fail.
  const isStub = /^return (?:0|""|false|[A-Z]\w*\.\w+);/.test(at.getText());
  return { at, text, rank: isStub ? "effect" : undefined };
};

const SLIPS: Slip[] = [
  misnamedMethod,
  sharedField,
  uncalledMethod,
  halfComparison,
  unreachable,
  (node) =>
    ts.isParameter(node) &&
    node.getText() === "self" &&
    root("A method has no parameter self, as it has in Python. Delete it, and use `this`."),
  (node) =>
    ts.isConstructorDeclaration(node) &&
    nodesIn(node).some(isSuperCall) &&
    !alwaysCallsSuper(node.body) &&
    root("One path through this constructor never calls super(...). Each path has to call it."),
  (node) =>
    (ts.isExpressionStatement(node) ||
      ts.isVariableStatement(node) ||
      ts.isReturnStatement(node)) &&
    /[a-z)]$/i.test(node.getText()) &&
    /^ *\/\/=? ?(?:\d+|[\w.]+\(.*\)|[\w.]+(?=;));? *\n/.test(
      node.getSourceFile().text.slice(node.end, node.end + 200),
    ) &&
    "The // starts a comment, and does not divide as in Python. Write Math.floor(a / b).",
  (node) =>
    hasSign(node, ORDER) &&
    hasSign(node.left, ORDER) &&
    "Comparisons cannot be chained. Write a <= b && b < c.",
  (node) =>
    ts.isArrowFunction(node) &&
    isCondition(node) &&
    '=> makes a function. "At least" is written >=.',
  (node) =>
    isOperation(node, Kind.CommaToken) &&
    !nodesIn(node.left).some(isChanged) &&
    !(ts.isCallExpression(node.left) && ts.isExpressionStatement(node.parent)) &&
    "A comma does not join values or conditions here: only the last one counts.",
  (node) =>
    isOperation(node, Kind.InKeyword) &&
    ts.isArrayLiteralExpression(node.right) &&
    "`in` looks at the positions of an array, and not at its values. Write [...].includes(value).",
  (node) =>
    isOperation(node, Kind.EqualsToken) &&
    isCondition(node) &&
    "One = assigns a value, so this condition changes what it should test. Compare with === or !==.",
  (node) =>
    isOperation(node, Kind.EqualsToken) &&
    node.left.getText() === node.right.getText() &&
    `This assigns ${node.left.getText()} to itself. A field has \`this.\` before it, and a parameter does not.`,
  (node, checker) =>
    isOperation(node, Kind.EqualsToken) &&
    isOnThis(node.right) &&
    node.right.name.text === node.left.getText() &&
    declarationOf(node.left, checker)?.kind === Kind.Parameter &&
    ts.isFunctionLike(node.parent.parent.parent) &&
    `This assignment is the wrong way around. Write ${node.right.getText()} = ${node.left.getText()}.`,
  (node) =>
    ts.isExpressionStatement(node) &&
    hasSign(node.expression, /^(?:===?|[+-])$/) &&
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
    ts.isNoSubstitutionTemplateLiteral(node) &&
    /(?:\{|\$\()this\./.test(node.text) &&
    "A value stands in a text as ${...}, with a dollar sign and braces.",
  (node) =>
    ts.isCaseClause(node) &&
    node.statements.length > 0 &&
    node !== node.parent.clauses.at(-1) &&
    !endsFlow(node.statements.at(-1)) &&
    !/falls? ?through/i.test(node.parent.getText()) &&
    "This case has no break, so it runs on into the next one.",
  (node) =>
    (ts.isWhileStatement(node) || ts.isForStatement(node)) &&
    ts.isEmptyStatement(node.statement) &&
    "The ; after this loop's ( ) is its whole body. Delete the ;.",
  (node) =>
    ts.isReturnStatement(node) &&
    !!node.expression &&
    ts.isMethodDeclaration(node.parent.parent) &&
    node.expression.getText() === `this.${node.parent.parent.name.getText()}()` &&
    "This method calls itself without end.",
];

/** Each slip in a file, with the code that it is in. */
export function slipsIn(tree: ts.SourceFile, checker: ts.TypeChecker): Placed[] {
  return nodesIn(tree)
    .slice(1)
    .flatMap((at) =>
      SLIPS.flatMap((slip) => {
        const cause = slip(at, checker);
        return cause ? placed(cause, at) : [];
      }),
    );
}
