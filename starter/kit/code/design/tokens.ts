import ts from "typescript";

const MEANINGLESS = new Set([
  ts.SyntaxKind.EmptyStatement,
  ts.SyntaxKind.SemicolonClassElement,
  ts.SyntaxKind.PublicKeyword,
  ts.SyntaxKind.OverrideKeyword,
]);

/** A statement that only prints, perhaps under a condition. */
function onlyPrints(node: ts.Node | undefined): boolean {
  if (!node) return true;
  if (ts.isBlock(node))
    return (
      ts.isIfStatement(node.parent) &&
      node.statements.length > 0 &&
      node.statements.every(onlyPrints)
    );
  if (ts.isIfStatement(node))
    return onlyPrints(node.thenStatement) && onlyPrints(node.elseStatement);
  if (!ts.isExpressionStatement(node) || !ts.isCallExpression(node.expression))
    return ts.isDebuggerStatement(node);
  return /^console\.\w+$/.test(node.expression.expression.getText());
}

export function meansNothing(node: ts.Node): boolean {
  return MEANINGLESS.has(node.kind) || onlyPrints(node);
}

/** A node's own content, such as a name or an operator, without its children. */
function ownText(node: ts.Node): string {
  if (ts.isMemberName(node) || ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) {
    return JSON.stringify(node.text);
  }
  if (ts.isVariableDeclarationList(node)) return String(node.flags & ts.NodeFlags.BlockScoped);
  return "operator" in node ? String(node.operator) : "";
}

/** The tokens of some code, leaving out what a formatter may change and what has no effect. */
export function tokens(node: ts.Node): string {
  if (ts.isParenthesizedExpression(node)) return tokens(node.expression);
  if (ts.isParenthesizedTypeNode(node)) return tokens(node.type);
  if (meansNothing(node)) return "";
  if (ts.isStringLiteralLike(node)) return JSON.stringify(node.text);
  let inside = ownText(node);
  ts.forEachChild(node, (child) => void (inside += tokens(child)));
  return `${node.kind}(${inside})`;
}
