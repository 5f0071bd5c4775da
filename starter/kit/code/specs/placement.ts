import ts from "typescript";

function commentsAt(tree: ts.SourceFile, position: number): string[] {
  return [
    ...(ts.getTrailingCommentRanges(tree.text, position) ?? []),
    ...(ts.getLeadingCommentRanges(tree.text, position) ?? []),
  ].map(({ pos, end }) => tree.text.slice(pos, end));
}

function isDoc(comment: string): boolean {
  return comment.startsWith("/**");
}

/** Completes "has ..." for a declaration without a doc comment, naming what it has in its place. */
export function absenceText(node: ts.Node, body: ts.Node | undefined, inherits: boolean): string {
  const tree = node.getSourceFile();
  const none = "no doc comment of its own";
  const inside = body && ts.isBlock(body) ? commentsAt(tree, body.statements.pos) : [];
  if (inside.some(isDoc)) return `${none}: the comment is inside its body, and belongs above it`;
  const plain = commentsAt(tree, node.pos).findLast(
    (text) => !/^\W*(?:TODO|eslint|@ts-)/.test(text),
  );
  if (plain && !isDoc(plain))
    return `${none}: the comment above it starts with ${plain.slice(0, 2)}, not with /**`;
  const imports = ts.isClassLike(node) ? tree.statements.filter(ts.isImportDeclaration) : [];
  if (imports.some(({ pos }) => commentsAt(tree, pos).some(isDoc))) {
    return `${none}: the comment is above the imports, and belongs below them`;
  }
  return inherits ? `${none}, only the inherited one` : none;
}

/** The text of the doc comment that stands directly above `node`, never an inherited one. */
export function docTextOn(node: ts.Node): string | undefined {
  return commentsAt(node.getSourceFile(), node.pos).findLast(isDoc);
}
