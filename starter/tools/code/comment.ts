import ts from "typescript";

/** Which parts of a doc comment have words in them. A tag that is absent is `undefined`. */
export interface DocComment {
  hasSummary: boolean;
  /** By the name after each `@param`. */
  params: Map<string, boolean>;
  returns?: boolean;
}

/** Tags under which JSDoc lets a summary stand. */
const SUMMARY_TAG = /^@(?:summary|description|desc|classdesc|remarks|constructor)\b/;
/** Tags of one line, which a summary may follow. */
const LINE_TAG = /^@(?:author|version|since|date)\b.*/;
const PARAM_TAG = /^@param\b\s*(?:\{[^@].*?\})?[\s.`[]*([\p{L}\p{N}_$]*)(?:=.*?\])?(.*)/su;
const RETURNS_TAG = /^@returns?\b\s*(?:\{[^@].*?\})?(.*)/s;

function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

/** An underscore marks a parameter as unused, and is no part of what it is called. */
export function bareName(name: string): string {
  return name.replace(/^_+/, "");
}

/** Reads the doc comment that stands directly above `node`, never an inherited one. */
export function commentOn(node: ts.Node): DocComment | undefined {
  const source = node.getSourceFile().text;
  const written = [
    ...(ts.getTrailingCommentRanges(source, node.pos) ?? []),
    ...(ts.getLeadingCommentRanges(source, node.pos) ?? []),
  ]
    .map(({ pos, end }) => source.slice(pos, end))
    .findLast((text) => text.startsWith("/**"));
  if (written === undefined) return undefined;

  const comment: DocComment = { hasSummary: false, params: new Map() };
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
      comment.params.set(name, comment.params.get(name) || hasWords(param[2]));
    } else if (returns) {
      comment.returns ||= hasWords(returns[1]);
    } else if (!prose.startsWith("@")) {
      comment.hasSummary ||= hasWords(prose);
    }
  }
  return comment;
}
