import ts from "typescript";

/** What a node says apart from its kind and its children. */
function ownText(node: ts.Node): string {
  if (ts.isMemberName(node) || ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) {
    return JSON.stringify(node.text);
  }
  if (ts.isVariableDeclarationList(node)) return String(node.flags & ts.NodeFlags.BlockScoped);
  return "operator" in node ? String(node.operator) : "";
}

/** The tokens of some code, apart from all that a formatter may change or that means nothing. */
export function tokens(node: ts.Node): string {
  if (ts.isParenthesizedExpression(node)) return tokens(node.expression);
  if (ts.isParenthesizedTypeNode(node)) return tokens(node.type);
  if (ts.isEmptyStatement(node) || ts.isSemicolonClassElement(node)) return "";
  if ([ts.SyntaxKind.PublicKeyword, ts.SyntaxKind.OverrideKeyword].includes(node.kind)) return "";
  if (ts.isStringLiteralLike(node)) return JSON.stringify(node.text);
  let inside = ownText(node);
  ts.forEachChild(node, (child) => void (inside += tokens(child)));
  return `${node.kind}(${inside})`;
}
