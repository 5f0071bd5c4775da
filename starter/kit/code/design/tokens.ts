import ts from "typescript";

const MEANINGLESS = new Set([
  ts.SyntaxKind.EmptyStatement,
  ts.SyntaxKind.SemicolonClassElement,
  ts.SyntaxKind.PublicKeyword,
  ts.SyntaxKind.OverrideKeyword,
]);

export function meansNothing(node: ts.Node): boolean {
  return MEANINGLESS.has(node.kind);
}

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
  if (meansNothing(node)) return "";
  if (ts.isStringLiteralLike(node)) return JSON.stringify(node.text);
  let inside = ownText(node);
  ts.forEachChild(node, (child) => void (inside += tokens(child)));
  return `${node.kind}(${inside})`;
}
