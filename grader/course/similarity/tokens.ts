import ts from "typescript";

/** A token's kind, without its name or wording, and its place in the text. */
export interface CodeToken {
  code: number;
  start: number;
}

const Kind = ts.SyntaxKind;
/** What can be added or removed without changing what the code does. */
const IGNORED = new Set([
  Kind.SemicolonToken,
  Kind.CommaToken,
  Kind.OpenBraceToken,
  Kind.CloseBraceToken,
  Kind.PublicKeyword,
  Kind.PrivateKeyword,
  Kind.ProtectedKeyword,
  Kind.ReadonlyKeyword,
  Kind.OverrideKeyword,
]);

function codeOf(kind: ts.SyntaxKind, scanner: ts.Scanner): number {
  if (kind === Kind.NumericLiteral) return Kind.Count + (Number(scanner.getTokenValue()) | 0);
  if (kind === Kind.NoSubstitutionTemplateLiteral) return Kind.StringLiteral;
  if (kind === Kind.LetKeyword || kind === Kind.VarKeyword) return Kind.ConstKeyword;
  // Words such as `type` are keywords to the scanner, but are often names.
  return scanner.isIdentifier() || kind === Kind.PrivateIdentifier ? Kind.Identifier : kind;
}

/** The tokens of any text, valid or not, without its comments and imports. */
export function tokensOf(text: string): CodeToken[] {
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, true, undefined, text);
  const tokens: CodeToken[] = [];
  /** For each open brace: whether it is the `${` of a template. */
  const braces: boolean[] = [];
  let inImport = false;
  for (let kind = scanner.scan(); kind !== Kind.EndOfFileToken; kind = scanner.scan()) {
    if (kind === Kind.CloseBraceToken && braces.pop()) kind = scanner.reScanTemplateToken(false);
    if (kind === Kind.OpenBraceToken) braces.push(false);
    if (kind === Kind.TemplateHead || kind === Kind.TemplateMiddle) braces.push(true);

    if (inImport) inImport = kind !== Kind.StringLiteral && kind !== Kind.SemicolonToken;
    else if (kind === Kind.ImportKeyword) inImport = true;
    else if (!IGNORED.has(kind)) {
      tokens.push({ code: codeOf(kind, scanner), start: scanner.getTokenStart() });
    }
  }
  return tokens;
}
