function tidy(comment: string): string {
  return comment
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "")
    .trim();
}

/**
 * A comment as HTML. It is ASCII, so it survives any encoding, and starts with a tag, so it is
 * never a formula.
 */
export function htmlComment(comment: string): string {
  const escaped = tidy(comment).replace(/[&<>]|[^\n -~]/gu, (char) => `&#${char.codePointAt(0)};`);
  return escaped && `<p>${escaped.replaceAll("\n", "<br>")}</p>`;
}

/** A comment as text, with an apostrophe in front if a spreadsheet would take it for a formula. */
export function plainComment(comment: string): string {
  return tidy(comment).replace(/^[=+\-@]/, "'$&");
}
