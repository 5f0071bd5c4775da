import ts from "typescript";

/** The text of each part of a doc comment: "" without words, `undefined` for an absent tag. */
export interface DocComment {
  summary: string;
  /** By the name after each `@param`. */
  params: Map<string, string>;
  returns?: string;
}

/** Tags under which JSDoc lets a summary stand. */
const SUMMARY_TAG = /^@(?:summary|description|desc|classdesc|remarks|constructor)\b/;
/** Tags of one line, which a summary may follow. */
const LINE_TAG = /^@(?:author|version|since|date)\b.*/;
const PARAM_TAG = /^@param\b\s*(?:\{[^@].*?\})?[\s.`[]*([\p{L}\p{N}_$]*)(?:=.*?\])?(.*)/su;
const RETURNS_TAG = /^@returns?\b\s*(?:\{[^@].*?\})?(.*)/s;

/** The text on one line and without a leading dash, or "" if it is only punctuation. */
export function tidy(text: string): string {
  if (!/[\p{L}\p{N}]/u.test(text)) return "";
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[-–—:,] ?/, "");
}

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
export function absenceText(node: ts.Node, body?: ts.Node): string {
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
  const isOverride =
    ts.isMethodDeclaration(node) && ts.isClassLike(node.parent) && node.parent.heritageClauses;
  return isOverride && node.name.getText() === "act" ? `${none}, only the inherited one` : none;
}

/** An underscore marks a parameter as unused, and is no part of what it is called. */
export function bareName(name: string): string {
  return name.replace(/^_+/, "");
}

/** The text of the doc comment that stands directly above `node`, never an inherited one. */
export function docTextOn(node: ts.Node): string | undefined {
  return commentsAt(node.getSourceFile(), node.pos).findLast(isDoc);
}

export function commentOn(node: ts.Node): DocComment | undefined {
  const written = docTextOn(node);
  if (written === undefined) return undefined;

  const comment: DocComment = { summary: "", params: new Map() };
  const text = written
    .slice("/**".length, -"*/".length)
    .replace(/^[ \t]*\*+/gm, "")
    .replace(/\{@inheritdoc[^}]*\}/gi, "")
    .replace(/@(?:override|public|virtual|hidden|ignore|internal)\b/g, "");
  for (const part of text.split(/(?<=\s)(?=@[a-z])/i)) {
    const param = PARAM_TAG.exec(part);
    const returns = RETURNS_TAG.exec(part);
    const prose = part.replace(SUMMARY_TAG, "").replace(LINE_TAG, "");
    if (param) {
      const name = bareName(param[1]);
      comment.params.set(name, comment.params.get(name) || tidy(param[2]));
    } else if (returns) {
      comment.returns ||= tidy(returns[1]);
    } else if (!prose.startsWith("@")) {
      comment.summary = tidy(`${comment.summary} ${prose}`);
    }
  }
  return comment;
}
